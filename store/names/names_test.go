package names

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for typed, want := range map[string]string{
		"  Sir\u00a0 Kay\n":           "Sir Kay",
		"Jose\u0301":                  "José",
		"\u202eMa\u200bra\x1b":        "Mara",
		"👩\u200d⚕\ufe0f":              "👩\u200d⚕\ufe0f",
		"(hidden) Bob":                "(hidden) Bob",
		strings.Repeat("e\u0301", 64): strings.Repeat("é", 64),
	} {
		if got, err := Clean(typed); got != want || err != nil {
			t.Errorf("Clean(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
	for typed, want := range map[string]string{
		"":                                  "nothing in it",
		"\u200b\u3164":                      "nothing in it",
		"Bob ( HIDDEN )":                    `ends in "(hidden)"`,
		strings.Repeat("é", 65):             "is 65 characters long, and the limit is 64",
		strings.Repeat("\ufdfa", 2_000_000): "is 2000000 characters long",
	} {
		if _, err := Clean(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Clean(%.20q) gave %v, want %q", typed, err, want)
		}
	}
}

func TestKey(t *testing.T) {
	for name, want := range map[string]string{
		"o’NEIL": "o'neil", " Sir\u00a0 Kay ": "sirkay", "JOSE\u0301": "josé", "Straße": "strasse",
		"Σίσυφος": "σίσυφοσ", "ｗｏｌｆ ❤\ufe0f": "wolf❤", "Goblin #1": "goblin#1", "“Doc”": `"doc"`,
		"Rat 1  2": "rat1 2", "Rat １\u3000２": "rat1 2", "Rat 1\u200b2": "rat12",
	} {
		if got := Key(name); got != want {
			t.Errorf("Key(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestWords(t *testing.T) {
	for name, want := range map[string]string{
		"Björn  Hale": "bjorn hale", "Søren Đurić": "soren duric", "Łukasz Straße": "lukasz strasse",
		"Ælfþryð": "aelfthryd", "Ǿ İı": "o ii", "Nguyễn": "nguyen", "Σίσυφος": "σισυφοσ", "𝐁𝐨𝐛™": "bob",
		"O’Neil": "oneil", "O´Neil": "oneil", "Jean-Luc": "jean luc", "Wolf🐺Pack ❤\ufe0f": "wolf pack", "Ma\u00adra": "mara",
		"Goblin #1": "goblin 1", "Goblin12": "goblin 12", "Mook 1-2": "mook 1 2", "5'10": "5 10", "Mook 1\ufe0f\u20e3": "mook 1",
		"🐺": "", "?!": "", "ℹ\ufe0f": "", "👩\u200d⚕\ufe0f": "",
		"Андрей": "андрей", "Пётр": "петр", "Ива\u0301н": "иван", "Їжак": "їжак", "Ѓорѓи": "ѓорѓи",
		"ガンダルフ": "ガンダルフ", "ｶﾞﾝ": "ガン", "किरण": "किरण", "민준": "민준", "น้ำ": "น้ํา",
		"مُحَمَّد \ufdfa": "محمد", "أحمد": "أحمد", "דָּוִד": "דוד",
	} {
		if got := Words(name); got != want {
			t.Errorf("Words(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestCutHidden(t *testing.T) {
	for typed, want := range map[string]string{
		"Spy (hidden)": "Spy", "Spy(HIDDEN) ": "Spy", "Spy ( Hid den )": "Spy", "Spy （ｈｉｄｄｅｎ）": "Spy",
		"Spy (old) (hidden)": "Spy (old)", "(hidden)": "",
	} {
		if got, marked := CutHidden(typed); got != want || !marked {
			t.Errorf("CutHidden(%q) = %q, %t; want %q", typed, got, marked, want)
		}
	}
	for _, typed := range []string{"", "Spy", "Spy hidden", "Spy (hidden", "(hidden) Spy", "Spy (old)"} {
		if got, marked := CutHidden(typed); got != typed || marked {
			t.Errorf("CutHidden(%q) = %q, %t", typed, got, marked)
		}
	}
}
