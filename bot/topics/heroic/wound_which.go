package heroic

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/sohl"
)

// which declares the option that names a wound.
func which(help string) command.Option { return option.Name("wound", help, command.Words) }

var named = which("Which one, such as left thigh; a new place adds a wound from paper").Require()

const noSuchWound = "They have no such `wound`. Which is meant?"

// typedWoundIs reports whether the `wound` option has just the words of some name.
func typedWoundIs(t *turn.Turn, name string) bool {
	return slices.Equal(wordsOf(t.Args.Text(named)), wordsOf(name))
}

// wordsOf splits text into plain lower-case words and numbers.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(width.Fold.String(text)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// fitting gives the places in the patient's list of the wounds that the typed words could mean.
func fitting(t *turn.Turn) (places []int) {
	typed := wordsOf(t.Args.Text(named))
	numbers := sohl.WoundNumbers(t.Patient.Wounds)
	for place, name := range card.WoundNames(t.Patient.Wounds) {
		if typedWoundIs(t, name) {
			return []int{place}
		}
		known := append(wordsOf(t.Patient.Wounds[place].String()), strconv.Itoa(numbers[place]))
		if len(typed) > 0 && !slices.ContainsFunc(typed, func(word string) bool { return !slices.Contains(known, word) }) {
			places = append(places, place)
		}
	}
	return places
}

// chosen gives the place of the wound that was named, if one was.
func chosen(t *turn.Turn, byDefault int) (int, error) {
	if !t.Args.Has(named) || len(t.Patient.Wounds) == 0 {
		return byDefault, nil
	}
	places := fitting(t)
	switch len(places) {
	case 0:
		return 0, askWhich(t, noSuchWound, nil)
	case 1:
		return places[0], nil
	}
	return 0, askWhich(t, "More than one `wound` fits that. Which is meant?", places)
}

// askWhich offers the wounds at some places in the patient's list, or all of them for nil.
func askWhich(t *turn.Turn, question string, places []int) error {
	q := turn.Ask(strings.Join(append([]string{question}, card.WoundLines(t.ForCaller().Character(t.Patient).Wounds)...), "\n"))
	// A GM's typed correction acts at the press, so it must be of things as they stand. A form shows the wound afresh.
	if t.IsGM && !t.Answer.OpensForm {
		q.About = t.Patient
	}
	for place, name := range card.WoundNames(t.Patient.Wounds) {
		if places == nil || slices.Contains(places, place) {
			q = q.OrOption(named, name)
		}
	}
	return q.OrRefuse()
}

// patientsWounds suggests those of the patient who has been typed so far.
func patientsWounds(t *turn.Turn) []string {
	patient, _ := t.Finder().One(t.Call.Args.Text(t.Call.Command.PatientOption())) // An unclear name suggests none.
	if patient == nil {
		return nil
	}
	return card.WoundNames(patient.Wounds)
}

// woundsAndPlaces is patientsWounds, and then every other place on a body.
func woundsAndPlaces(t *turn.Turn) []string {
	all := patientsWounds(t)
	for _, at := range everywhere() {
		if !slices.Contains(all, at.Place()) {
			all = append(all, at.Place())
		}
	}
	return all
}
