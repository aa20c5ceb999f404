func simplifyPath(path string) string {
	names := []string{}
	for _, part := range strings.Split(path, "/") {
		if part == ".." {
			// The root is its own parent.
			if len(names) > 0 {
				names = names[:len(names)-1]
			}
		} else if part != "" && part != "." {
			names = append(names, part)
		}
	}
	return "/" + strings.Join(names, "/")
}
