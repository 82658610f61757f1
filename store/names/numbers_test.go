package names

import (
	"strings"
	"testing"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"bedside/rules/rulestest"
)

func TestNumberedNamesSortByTheirNumbers(t *testing.T) {
	sorted := []string{
		"9 Lives", "10 Pins", "Rat", "Rat #2", "Rat #10", "Rat 0", "Rat 1", "Rat 1 2", "Rat 1 10", "Rat 1b", "rat２", "Rat 02", "Rat 3", "Rat 10",
		"Rat 12", "Rat 100", "Rat 99999999999999999999", "Rat King", "فأر ٢", "فأر ١٠",
	}
	for i, name := range sorted[1:] {
		if Order(sorted[i]) >= Order(name) {
			t.Errorf("%q does not come before %q", sorted[i], name)
		}
	}
}

// Stored names were told apart by a key with no spaces at all, and must stay apart.
func TestNamesThatDifferInMoreThanSpacingKeepTheirOwnKeyAndOrder(t *testing.T) {
	name := rapid.StringOfN(rapid.RuneFrom([]rune("01１²½aA \u3000\u200b\u0301¨#")), 0, 4, -1)
	rulestest.Check(t, func(t *rapid.T) {
		keys := map[string]string{}
		for _, name := range rapid.SliceOfN(name, 50, 50).Draw(t, "names") {
			unspaced := strings.Map(plainly, norm.NFKC.String(cases.Fold().String(norm.NFKC.String(strings.Map(plainly, name)))))
			if got := strings.ReplaceAll(Key(name), " ", ""); got != unspaced {
				t.Fatalf("%q has the key %q, which is not %q", name, got, unspaced)
			}
			if other, taken := keys[Order(name)]; taken && other != Key(name) {
				t.Fatalf("%q and %q share an order", other, name)
			}
			keys[Order(name)] = Key(name)
		}
	})
}

func TestASeriesHoldsOnlyItsStemWithANumber(t *testing.T) {
	for _, c := range []struct {
		stem, name string
		number     int
	}{
		{"Wolf", "wolf 12", 12}, {"Wolf", "Wolf #3", 3}, {"Wolf", "Wolf０７", 7}, {"Squad 1", "Squad 1 2", 2},
		{"Wolf", "Wolf", 0}, {"Wolf", "Wolf Cub 2", 0}, {"Wolf", "Wolf 1 2", 0}, {"Wolf", "Wolf -2", 0}, {"Squad 1", "Squad 12", 0},
		{"🐺", "🦊 2", 0}, {"Wolf", "Wolf 99999999999999999999", 0},
	} {
		if got := SeriesOf(c.stem).Number([]byte(Key(c.name))); got != c.number {
			t.Errorf("%q is number %d of %q, want %d", c.name, got, c.stem, c.number)
		}
	}
}
