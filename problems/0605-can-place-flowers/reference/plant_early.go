func canPlaceFlowers(flowerbed []int, n int) bool {
	planted := 0
	for plot := range flowerbed {
		leftEmpty := plot == 0 || flowerbed[plot-1] == 0
		rightEmpty := plot == len(flowerbed)-1 || flowerbed[plot+1] == 0
		if flowerbed[plot] == 0 && leftEmpty && rightEmpty {
			flowerbed[plot] = 1 // The next plot must see it.
			planted++
		}
	}
	return planted >= n
}
