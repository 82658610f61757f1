package rules_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// refereeWith gives a referee whose dice fall as entered, and at random after that.
func refereeWith(faces string) rules.Referee {
	cup, _ := dice.NewCup(faces, dice.Random(rand.NewPCG(1, 2)))
	return rules.Referee{Settings: rules.DefaultSettings(), Dice: cup}
}

func TestACharacterIsShotStabilizedAndRoused(t *testing.T) {
	var told strings.Builder
	medic := rules.Character{Life: core.Life{Sheet: core.Sheet{}.With(nwod.Dexterity, 3).With(nwod.Medicine, 2)}}
	effort := rules.Effort{Healer: &medic}
	referee := refereeWith("8 2 3 4 5, 9 1 1")

	shot, _ := referee.NWoD(rules.Character{}, nwod.TakeBlow(nwod.Blow{Amount: 9, Kind: nwod.Lethal}))
	fmt.Fprintln(&told, shot.Character.Track, shot.Character.Condition())

	_, err := referee.NWoD(shot.Character, nwod.Rouse(effort.NWoD()))
	fmt.Fprintln(&told, err)

	stable, _ := referee.NWoD(shot.Character, nwod.Stabilize(effort.NWoD()))
	roused, _ := referee.NWoD(stable.Character, nwod.Rouse(effort.NWoD()))
	thrown := roused.Events[0].(nwod.Thrown)
	fmt.Fprintln(&told, thrown.Throw.First, thrown.Throw.Result, roused.Character.Condition())
	equal(t, "the story", told.String(), `**XXXXX Bleeding out
not possible for one who is Bleeding out
[9 1 1] Success Briefly awake
`)
}

func TestAComaRunsUntilItEnds(t *testing.T) {
	var told strings.Builder
	referee := refereeWith("4, 49 7, 35 2, 60")
	knight := rules.Character{Life: core.Life{Sheet: core.Sheet{}.With(sohl.HealingBase, 12)}}
	struck, _ := referee.SoHL(knight, sohl.StartComa(sohl.Trauma{ShockValue: 5, InjuryLevel: 3}))

	timeline, _ := referee.Advance([]rules.Character{struck.Character}, rules.Passage{Span: core.MaxAdvance, UntilAwake: []int{0}})
	for _, moment := range timeline.Moments {
		if roll, ok := moment.Event.(sohl.CourseRolled); ok {
			fmt.Fprintf(&told, "day %d: %d against %d, HR %d\n", moment.Day, roll.Test.Roll, roll.Test.Target, roll.To.HR)
		}
	}
	fmt.Fprintln(&told, timeline.Characters[0].Condition(), "after", timeline.Span)
	equal(t, "the story", told.String(), `day 4: 49 against 48, HR 3
day 11: 35 against 36, HR 5
day 13: 60 against 60, HR 7
Awake after 13 days
`)
}
