func predictPartyVictory(senate string) string {
	var radiant, dire []int
	for turn, party := range senate {
		if party == 'R' {
			radiant = append(radiant, turn)
		} else {
			dire = append(dire, turn)
		}
	}
	for len(radiant) > 0 && len(dire) > 0 {
		r, d := radiant[0], dire[0]
		radiant, dire = radiant[1:], dire[1:]
		// The earlier senator silences the other, and acts again in the next round.
		if r < d {
			radiant = append(radiant, r+len(senate))
		} else {
			dire = append(dire, d+len(senate))
		}
	}
	if len(dire) == 0 {
		return "Radiant"
	}
	return "Dire"
}
