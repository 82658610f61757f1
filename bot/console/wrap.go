package console

import (
	"unicode"

	"golang.org/x/text/width"
)

// cutRow returns the glyphs for one row of the screen, and those left for the next. It breaks
// at a space where it can. With no columns, only a line break ends a row.
func cutRow(glyphs []glyph, columns int) (row, rest []glyph) {
	used := 0
	space := 0
	for i, g := range glyphs {
		if g.char == '\n' {
			return glyphs[:i], glyphs[i+1:]
		}
		if columns <= 0 {
			continue
		}
		if g.char == ' ' && i > 0 && glyphs[i-1].char != ' ' {
			space = i
		}
		used += columnsOf(g.char)
		switch {
		case used <= columns || i == 0:
		case space > 0:
			return glyphs[:space], glyphs[space+1:]
		default:
			return glyphs[:i], glyphs[i:]
		}
	}
	return glyphs, nil
}

func fits(glyphs []glyph, columns int) bool {
	_, rest := cutRow(glyphs, columns)
	return len(rest) == 0
}

func columnsOf(r rune) int {
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}
