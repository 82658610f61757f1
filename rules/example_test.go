package rules_test

import (
	"fmt"
	"math/rand/v2"

	"bedside/rules"
	"bedside/rules/dice"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// refereeWith gives a referee whose dice fall as entered, and at random after that.
func refereeWith(faces string) rules.Referee {
	cup, _ := dice.NewCup(faces, dice.Random(rand.NewPCG(1, 2)))
	return rules.Referee{Settings: rules.DefaultSettings(), Dice: cup}
}

// A character is shot, stabilised and roused.
func Example() {
	medic := rules.Character{Sheet: rules.Sheet{}.With(rules.Dexterity, 3).With(rules.Medicine, 2)}
	effort := rules.Effort{Healer: &medic}
	referee := refereeWith("8 2 3 4 5, 9 1 1")

	shot, _ := referee.Damage(rules.Character{}, rules.Blow{Amount: 9, Kind: nwod.Lethal})
	fmt.Println(shot.Character.Track, shot.Character.Condition())

	_, err := referee.Rouse(shot.Character, effort)
	fmt.Println(err)

	stable, _ := referee.Stabilize(shot.Character, effort)
	roused, _ := referee.Rouse(stable.Character, effort)
	thrown := roused.Events[0].(rules.Thrown)
	fmt.Println(thrown.Throw.First, thrown.Throw.Result, roused.Character.Condition())
	// Output:
	// **XXXXX Bleeding out
	// not possible for one who is Bleeding out
	// [9 1 1] Success Briefly awake
}

// A coma is run until it ends.
func ExampleReferee_Advance() {
	referee := refereeWith("4, 49 7, 35 2, 60")
	knight := rules.Character{Sheet: rules.Sheet{}.With(rules.HealingBase, 12)}
	struck, _ := referee.StartComa(knight, sohl.Wound{ShockValue: 5, InjuryLevel: 3})

	timeline, _ := referee.Advance([]rules.Character{struck.Character}, rules.Wait{Span: rules.MaxAdvance, UntilAwake: []int{0}})
	for _, moment := range timeline.Moments {
		if roll, ok := moment.Event.(rules.CourseRolled); ok {
			fmt.Printf("day %d: %d against %d, HR %d\n", moment.Day, roll.Test.Roll, roll.Test.Target, roll.To.HR)
		}
	}
	fmt.Println(timeline.Characters[0].Condition(), "after", timeline.Span)
	// Output:
	// day 4: 49 against 48, HR 3
	// day 11: 35 against 36, HR 5
	// day 13: 60 against 60, HR 7
	// Awake after 13 days
}
