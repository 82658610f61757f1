package names

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"bedside/rules/rulestest"
)

func TestPlainWordsFindADecoratedName(t *testing.T) {
	accented := strings.NewReplacer("a", "Å", "o", "ø", "l", "Ł", "e", "e\u0301")
	word := rapid.StringMatching(`[aolenk]{1,6}|[1-9]{1,3}`)
	gap := rapid.SampledFrom([]string{" ", "-", ", ", " #", "🐺", " ❤️ "})
	rulestest.Check(t, func(t *rapid.T) {
		plain := rapid.SliceOfN(word, 1, 5).Draw(t, "words")
		var name string
		var some []string
		for _, w := range plain {
			name += accented.Replace(w) + gap.Draw(t, "gap")
			if rapid.Bool().Draw(t, "typed") {
				some = append(some, w)
			}
		}
		key, words := forms(name)
		all := strings.Join(plain, " ")
		if !NewSearch(all).Whole(words) {
			t.Fatalf("%q is not the whole of %q", all, name)
		}
		if typed := strings.Join(some, " "); typed != "" && NewSearch(typed).Fit(key, words) < Loose {
			t.Fatalf("%q does not find %q", typed, name)
		}
		for end := range len(all) {
			if NewSearch(all[:end]).Fit(key, words) < Begins {
				t.Fatalf("%q does not begin %q", all[:end], name)
			}
		}
		if NewSearch(all+" 0").Fit(key, words) != None {
			t.Fatalf("%q fits with a number that it lacks", name)
		}
	})
}

// slipsByDefinition tries every slip at every place.
func slipsByDefinition(a, b []rune) int {
	if len(a) == 0 || len(b) == 0 {
		return len(a) + len(b)
	}
	if a[0] == b[0] {
		return slipsByDefinition(a[1:], b[1:])
	}
	fewest := min(slipsByDefinition(a[1:], b), slipsByDefinition(a, b[1:]), slipsByDefinition(a[1:], b[1:]))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		fewest = min(fewest, slipsByDefinition(a[2:], b[2:]))
	}
	return 1 + fewest
}

func TestSlipsAgreeWithTheirDefinition(t *testing.T) {
	texts := rapid.SliceOfN(rapid.SliceOfN(rapid.RuneFrom([]rune("abc")), 0, 8), 6, 6)
	rulestest.Check(t, func(t *rapid.T) {
		drawn := texts.Draw(t, "texts")
		for _, a := range drawn {
			for _, b := range drawn {
				want := slipsByDefinition(a, b)
				for limit := range 5 {
					if got := slips(a, b, limit); got != min(want, limit+1) {
						t.Fatalf("%q to %q within %d: got %d of %d", string(a), string(b), limit, got, want)
					}
				}
			}
		}
	})
}

func FuzzNames(f *testing.F) {
	f.Add("bjorn", "Björn Hale")
	f.Add("Mook 1-2", "Mook 12")
	f.Add("o neil (Hidden)", "Sean O’Neil 🐺")
	f.Add("\ufdfa㌖\xff", "Андрей ｶﾞ किरण 민준")
	f.Add(strings.Repeat("ab", 40), strings.Repeat("ba", 32))
	f.Fuzz(func(t *testing.T, typed, given string) {
		name, err := Clean(given)
		if err != nil {
			return
		}
		if !utf8.ValidString(name) || utf8.RuneCountInString(name) > MaxLength {
			t.Fatalf("%q was accepted", name)
		}
		if again, err := Clean(name); again != name || err != nil {
			t.Fatalf("%q is cleaned again to %q, %v", name, again, err)
		}
		if _, marked := CutHidden(name); marked {
			t.Fatalf("%q passes for hidden", name)
		}
		if cut, marked := CutHidden(name + HiddenSuffix); cut != name || !marked {
			t.Fatalf("%q comes back from hiding as %q", name, cut)
		}
		key, words := forms(name)
		if loose := string(words); loose != strings.Join(strings.Fields(loose), " ") || strings.Contains(loose+string(key), "\x00") {
			t.Fatalf("%q has the key %q and the words %q", name, key, words)
		}
		own := NewSearch(name)
		if distance, near := own.Distance(key, words); own.Fit(key, words) != Exact || distance != 0 || !near {
			t.Fatalf("%q does not find itself", name)
		}

		s := NewSearch(typed)
		fit := s.Fit(key, words)
		distance, near := s.Distance(key, words)
		if s.Whole(words) && (fit < Loose || distance != 0 || !near) {
			t.Fatalf("%q is the whole of %q, with fit %d and distance %d", typed, name, fit, distance)
		}
		if fit == Loose && Words(typed) == "" {
			t.Fatalf("%q finds %q with no words", typed, name)
		}
	})
}
