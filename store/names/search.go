package names

import (
	"bytes"
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"
)

// A Fit is how well typed text fits a name. A greater one is better.
type Fit uint8

// The fits. A Loose or Exact fit picks a character for a command. Inside and Begins only offer one in autocomplete.
const (
	None Fit = iota
	// Inside is a part of the name.
	Inside
	// Begins is the start of the name.
	Begins
	// Loose is the name's loose form, or whole words of it in their order.
	Loose
	// Exact has the name's key.
	Exact
)

// A Search is typed text, ready to be compared with many names. Its methods take a name's
// [Key] and [Words], allocate nothing, and are safe for concurrent use.
type Search struct {
	key, words []byte
	tooLong    bool
	// letters and eachWord are what Distance compares.
	letters  []rune
	eachWord [][]rune
}

// NewSearch reads typed text. Text far longer than any name fits nothing.
func NewSearch(typed string) *Search {
	if len(typed) > maxTypedBytes {
		return &Search{tooLong: true}
	}
	s := &Search{key: []byte(Key(typed)), words: []byte(Words(typed))}
	s.letters = appendLetters(nil, s.spelling(s.key, s.words))
	for word := range bytes.FieldsSeq(s.words) {
		s.eachWord = append(s.eachWord, appendLetters(nil, word))
	}
	return s
}

// Fit says how well the typed text fits a name. With nothing typed, every name Begins.
func (s *Search) Fit(key, words []byte) Fit {
	switch {
	case s.tooLong:
		return None
	case len(s.key) == 0:
		return Begins
	case bytes.Equal(key, s.key):
		return Exact
	}
	fit := s.fitWords(words)
	switch {
	case fit < Begins && bytes.HasPrefix(key, s.key):
		return Begins
	case fit < Inside && bytes.Contains(key, s.key):
		return Inside
	}
	return fit
}

// Whole reports whether the typed text is the whole of a name in loose form, and not just
// some of its words.
func (s *Search) Whole(words []byte) bool {
	for typed := s.words; len(typed) > 0; {
		var fit Fit
		typed, words, fit = cutShared(typed, words)
		if fit != Loose {
			return false
		}
	}
	return len(s.words) > 0 && len(words) == 0
}

// fitWords looks for the typed words among a name's, in order. The last may be unfinished.
func (s *Search) fitWords(words []byte) Fit {
	if len(s.words) == 0 {
		return None
	}
	best := None
	unfinished := Begins // until a word of the name is passed over
	typed := s.words
	for name := words; len(name) > 0; {
		typedRest, nameRest, fit := cutShared(typed, name)
		if fit == Loose {
			if len(typedRest) == 0 {
				return Loose
			}
			typed, name = typedRest, nameRest
			continue
		}
		if fit == Begins {
			best = max(best, unfinished)
		}
		unfinished = Inside
		_, name, _ = bytes.Cut(name, space)
	}
	if best == None && bytes.Contains(words, s.words) {
		return Inside
	}
	return best
}

var space = []byte{' '}

// cutShared removes from the front of both texts the fewest words that have the same letters, such as "o neil" and
// "oneil", and returns Loose. It returns Begins if the typed text ends inside a word, and None if they differ.
func cutShared(typed, name []byte) (typedRest, nameRest []byte, fit Fit) {
	for {
		typedWordEnds := len(typed) == 0 || typed[0] == ' '
		nameWordEnds := len(name) == 0 || name[0] == ' '
		switch {
		case typedWordEnds && nameWordEnds:
			return bytes.TrimPrefix(typed, space), bytes.TrimPrefix(name, space), Loose
		case len(typed) == 0:
			return nil, nil, Begins
		case len(name) == 0:
			return nil, nil, None
		case typed[0] == name[0]:
			typed, name = typed[1:], name[1:]
		// A space between digits counts, or 1 and 2 would make 12.
		case typedWordEnds && !startsWithDigit(name):
			typed = typed[1:]
		case nameWordEnds && !startsWithDigit(typed):
			name = name[1:]
		default:
			return nil, nil, None
		}
	}
}

func startsWithDigit(text []byte) bool {
	r, _ := utf8.DecodeRune(text)
	return unicode.IsDigit(r)
}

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
