package names

import (
	"cmp"
	"slices"
)

// FitName is [Search.Fit] for a name whose forms are not stored.
func (s *Search) FitName(name string) Fit { return s.Fit([]byte(Key(name)), []byte(Words(name))) }

// Nearest picks the few names of a short list that typed text is nearest to, the nearest first.
func Nearest(typed string, all []string) (near []string) {
	const most = 3
	search := NewSearch(typed)
	distances := map[string]int{}
	for _, name := range all {
		if distance, isNear := search.Distance([]byte(Key(name)), []byte(Words(name))); isNear {
			distances[name] = distance
			near = append(near, name)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return near[:min(len(near), most)]
}
