func mostBought(prices []int, money int) int {
	slices.Sort(prices) // The cheapest item is always a safe choice.
	bought := 0
	for _, price := range prices {
		if price > money {
			break
		}
		money -= price
		bought++
	}
	return bought
}
