package names

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func forms(name string) (key, words []byte) { return []byte(Key(name)), []byte(Words(name)) }

func TestFit(t *testing.T) {
	for _, c := range []struct {
		typed, name string
		fit         Fit
		whole       bool
	}{
		{"BJÖRNHALE", "Björn Hale", Exact, true},
		{"🐺", "🐺", Exact, false},
		{"Bjorn Hale", "Björn Hale", Loose, true},
		{"oneil", "O'Neil", Loose, true},
		{"o neil", "O'Neil", Loose, true},
		{"Goblin 1", "Goblin #1", Loose, true},
		{"goblin1", "Goblin #1", Loose, true},
		{"jeanluc", "Jean-Luc", Loose, true},
		{"Wolf", "Wolf 🐺", Loose, true},
		{"Bjorn", "Björn Hale", Loose, false},
		{"Kay", "Sir Kay of Tarn", Loose, false},
		{"Kay Tarn", "Sir Kay of Tarn", Loose, false},
		{"o neil", "Sean O'Neil", Loose, false},
		{"Goblin", "Goblin2", Loose, false},
		{"Dan", "Daniel Dan", Loose, false},
		{"", "Björn Hale", Begins, false},
		{" ", "🐺", Begins, false},
		{"bjo", "Björn Hale", Begins, false},
		{"bjornh", "Björn Hale", Begins, false},
		{"Goblin 1", "Goblin 12", Begins, false},
		{"Goblin 1", "Goblin #12", Begins, false},
		{"Kay", "Kay's Horse", Begins, false},
		{"🐺", "🐺 Wolf", Begins, false},
		{"कि", "किरण", Begins, false},
		{"jorn", "Björn Hale", Inside, false},
		{"kay ta", "Sir Kay of Tarn", Inside, false},
		{"#", "Goblin #1", Inside, false},
		{"2", "Goblin 12", Inside, false},
		{"Mook 1-2", "Mook 12", None, false},
		{"Mook 1 2", "Mook 12", None, false},
		{"Mook 12", "Mook 1-2", None, false},
		{"Mook ١-٢", "Mook ١٢", None, false},
		{"Goblin 2", "Goblin 12", None, false},
		{"Kay Kay", "Sir Kay of Tarn", None, false},
		{"Kay Senior", "Kay", None, false},
		{"🐺", "Björn", None, false},
		{"🐺", "🦊", None, false},
		{"...", "Björn", None, false},
		{"Wolf", "🐺", None, false},
		{"Андреи", "Андрей", None, false},
		{"カン", "ガン", None, false},
		{"करण", "किरण", None, false},
		{strings.Repeat("\ufdfa", 2_000_000), "Björn", None, false},
	} {
		s := NewSearch(c.typed)
		key, words := forms(c.name)
		if fit, whole := s.Fit(key, words), s.Whole(words); fit != c.fit || whole != c.whole {
			t.Errorf("%.20q for %q: fit %d and whole %t, want %d and %t", c.typed, c.name, fit, whole, c.fit, c.whole)
		}
	}
}

func TestSuggestions(t *testing.T) {
	cast := []string{
		"O'Neil", "Sir Kay", "José", "Straße", "Σίσυφος", "李雷", "Wolf ❤️", "Dan", "Daniel",
		"The Prince", "Masked Stranger of the Moor", "Björn Hale", "🦊🦊",
	}
	for typed, want := range map[string]string{
		"Danile": "Daniel, Dan", "Dna": "Dan", "Jose": "José", "Kay2": "", "Nobody": "", "": "", "?": "",
		"Prnce": "The Prince", "Masked Strange": "Masked Stranger of the Moor", "Maksed Moor": "Masked Stranger of the Moor",
		"Bjron": "Björn Hale", "Hale Bjorn": "Björn Hale", "Neil": "O'Neil", "李": "李雷", "🦊": "🦊🦊",
	} {
		s := NewSearch(typed)
		distances := map[string]int{}
		var offered []string
		for _, name := range cast {
			if distance, near := s.Distance(forms(name)); near {
				distances[name] = distance
				offered = append(offered, name)
			}
		}
		slices.SortStableFunc(offered, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
		if got := strings.Join(offered, ", "); got != want {
			t.Errorf("%q suggests %q, want %q", typed, got, want)
		}
	}
}

func TestComparingAllocatesNothing(t *testing.T) {
	s := NewSearch("Maksed Moor")
	key, words := forms("The Masked Stranger of the Moor, who is called Björn")
	allocations := testing.AllocsPerRun(10, func() {
		s.Fit(key, words)
		s.Whole(words)
		s.Distance(key, words)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// BenchmarkSearch compares typed text with each name of a full campaign.
func BenchmarkSearch(b *testing.B) {
	for _, c := range []struct{ name, stem, typed string }{
		{"ordinary", "Sir Björn of Tarn ", "bjron ta"},
		{"blessings", strings.Repeat("\ufdfa", 59), strings.Repeat("\ufdfa", 59) + "2001"},
		{"squared words", strings.Repeat("㌖", 59), strings.Repeat("㌖", 59) + "2001"},
		{"short words", strings.Repeat("a ", 29), "ab" + strings.Repeat("a", 27) + "2001"},
	} {
		var keys, words [2000][]byte
		for n := range keys {
			keys[n], words[n] = forms(fmt.Sprint(c.stem, n))
		}
		b.Run("Fit/"+c.name, func(b *testing.B) {
			for b.Loop() {
				s := NewSearch(c.typed)
				for n := range keys {
					s.Fit(keys[n], words[n])
				}
			}
		})
		b.Run("Distance/"+c.name, func(b *testing.B) {
			for b.Loop() {
				s := NewSearch(c.typed)
				for n := range keys {
					s.Distance(keys[n], words[n])
				}
			}
		})
	}
}
