func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	unused := map[string]bool{}
	for _, word := range wordList {
		unused[word] = true
	}
	delete(unused, beginWord)
	parents := map[string][]string{}
	level := map[string]bool{beginWord: true}
	for len(level) > 0 && !level[endWord] {
		reached := map[string]bool{}
		for word := range level {
			for i := range word {
				letters := []byte(word)
				for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ {
					if changed := string(letters); unused[changed] {
						parents[changed] = append(parents[changed], word)
						reached[changed] = true
					}
				}
			}
		}
		for word := range reached {
			delete(unused, word) // Only now, so that a word can have several parents.
		}
		level = reached
	}

	ladders := [][]string{}
	var walkBack func(word string, ladder []string)
	walkBack = func(word string, ladder []string) {
		ladder = append(ladder, word)
		if word == beginWord {
			forwards := slices.Clone(ladder)
			slices.Reverse(forwards)
			ladders = append(ladders, forwards)
		}
		for _, parent := range parents[word] {
			walkBack(parent, ladder)
		}
	}
	walkBack(endWord, nil)
	return ladders
}
