// A FileSystem is also each entry within it.
type FileSystem struct {
	children map[string]*FileSystem
	content  string // Only a file has any.
}

func Constructor() FileSystem {
	return FileSystem{children: map[string]*FileSystem{}}
}

// walk gives the entry at this path, made if it is missing.
func (f *FileSystem) walk(path string) *FileSystem {
	for _, name := range strings.FieldsFunc(path, func(c rune) bool { return c == '/' }) {
		if f.children[name] == nil {
			child := Constructor()
			f.children[name] = &child
		}
		f = f.children[name]
	}
	return f
}

func (f *FileSystem) Ls(path string) []string {
	node := f.walk(path)
	if node.content != "" {
		return []string{path[strings.LastIndex(path, "/")+1:]}
	}
	return slices.Sorted(maps.Keys(node.children))
}

func (f *FileSystem) Mkdir(path string) {
	f.walk(path)
}

func (f *FileSystem) AddContentToFile(filePath string, content string) {
	f.walk(filePath).content += content
}

func (f *FileSystem) ReadContentFromFile(filePath string) string {
	return f.walk(filePath).content
}
