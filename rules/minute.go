package rules

import (
	"bedside/rules/nwod"
)

// A Hand is one of those who join in a stabilising or first-aid roll.
type Hand struct {
	// HasRolled is true of a healer or helper who has had their roll in this minute.
	HasRolled bool
	// Borrowed is true of a helper who was named by neither their own player nor a GM.
	Borrowed bool
}

// MinuteSpent is the error for a hand who has had their roll in this minute. It holds their place in the list.
type MinuteSpent struct{ Place int }

func (MinuteSpent) Error() string { return "a healer has had their roll in this minute" }

// TakesAMinute reports whether a roll for this purpose is limited to one a minute. First aid is limited
// only while it competes with saving someone who is bleeding out.
func TakesAMinute(p nwod.Purpose, someoneBleedsOut bool) bool {
	return p == nwod.ToStabilize || (p == nwod.ToGiveFirstAid && someoneBleedsOut)
}

// SpendMinute gives the places of the hands whose minute a roll uses up. Every hand needs a free minute,
// or it returns [MinuteSpent]. A borrowed helper keeps theirs, so that nobody can waste another's.
func SpendMinute(hands []Hand) (spenders []int, err error) {
	for place, hand := range hands {
		if hand.HasRolled {
			return nil, MinuteSpent{place}
		}
		if !hand.Borrowed {
			spenders = append(spenders, place)
		}
	}
	return spenders, nil
}
