package archive

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// A spelling is how one type is written in an export, and read back.
type spelling struct {
	write *json.Marshalers
	read  *json.Unmarshalers
}

// spellings make an export give words, such as "skull", where the database has numbers.
var spellings = joinSpellings(
	spelled(writeScores, readScores),
	spelled(writePlayer, readPlayer),
	spelled(writeKind, readKind), asWords(nwod.Kinds),
	asWords(nwod.Editions), asWords(nwod.StabilizeRules), asWords(nwod.PatientRolls),
	asWords(nwod.InjuryRulings), asWords(sohl.Shocks),
	asWords(sohl.Locations), asWords(sohl.Sides), asWords(sohl.Aspects), asWords(sohl.BodyParts),
)

func spelled[T any](write func(*jsontext.Encoder, T) error, read func(*jsontext.Decoder, *T) error) spelling {
	return spelling{json.MarshalToFunc(write), json.UnmarshalFromFunc(read)}
}

func joinSpellings(all ...spelling) json.Options {
	var joined spelling
	for _, s := range all {
		joined.write = json.JoinMarshalers(joined.write, s.write)
		joined.read = json.JoinUnmarshalers(joined.read, s.read)
	}
	return json.JoinOptions(json.WithMarshalers(joined.write), json.WithUnmarshalers(joined.read))
}

func asWords[T fmt.Stringer](all []T) spelling {
	write := func(to *jsontext.Encoder, value T) error { return to.WriteToken(jsontext.String(value.String())) }
	read := func(from *jsontext.Decoder, value *T) error {
		var word string
		err := json.UnmarshalDecode(from, &word)
		if err == nil {
			*value, err = core.ReadWord(all, word)
		}
		return err
	}
	return spelled(write, read)
}

// writePlayer writes a user's id as text, since a JSON formatter may round so long a number.
func writePlayer(to *jsontext.Encoder, user store.UserID) error {
	return json.MarshalEncode(to, fmt.Sprint(user))
}

func readPlayer(from *jsontext.Decoder, user *store.UserID) error {
	return json.UnmarshalDecode(from, (*uint64)(user), json.StringifyNumbers(true))
}

func writeKind(to *jsontext.Encoder, kind core.Kind) error {
	return json.MarshalEncode(to, nwod.Kind(kind))
}

func readKind(from *jsontext.Decoder, kind *core.Kind) error {
	return json.UnmarshalDecode(from, (*nwod.Kind)(kind))
}

// traitKey gives a trait's key in an export, such as "healing_base".
func traitKey(trait core.Trait) string {
	return strings.ReplaceAll(strings.ToLower(trait.String()), " ", "_")
}

func writeScores(to *jsontext.Encoder, scores core.Scores) error {
	tokens := []jsontext.Token{jsontext.BeginObject}
	for _, trait := range rules.Traits {
		if value, given := (core.Sheet{Scores: scores}).Given(trait); given {
			tokens = append(tokens, jsontext.String(traitKey(trait)), jsontext.Int(int64(value)))
		}
	}
	for _, token := range append(tokens, jsontext.EndObject) {
		if err := to.WriteToken(token); err != nil {
			return err
		}
	}
	return nil
}

// A traitName is a key of "traits".
type traitName core.Trait

func (t *traitName) UnmarshalText(key []byte) error {
	i := slices.IndexFunc(rules.Traits, func(trait core.Trait) bool { return traitKey(trait) == string(key) })
	if i < 0 {
		return json.ErrUnknownName
	}
	*t = traitName(rules.Traits[i])
	return nil
}

func readScores(from *jsontext.Decoder, scores *core.Scores) error {
	var given map[traitName]int16
	err := json.UnmarshalDecode(from, &given)
	for trait, value := range given {
		*scores = core.Sheet{Scores: *scores}.With(core.Trait(trait), int(value)).Scores
	}
	return err
}
