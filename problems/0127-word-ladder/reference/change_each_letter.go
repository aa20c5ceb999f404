func ladderLength(beginWord string, endWord string, wordList []string) int {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	queue := []string{beginWord}
	for length := 1; len(queue) > 0; length++ {
		for range len(queue) {
			word := queue[0]
			queue = queue[1:]
			if word == endWord {
				return length
			}
			for i := range word {
				letters := []byte(word)
				for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ {
					if unseen[string(letters)] {
						delete(unseen, string(letters)) // Now, so that it is queued only once.
						queue = append(queue, string(letters))
					}
				}
			}
		}
	}
	return 0
}
