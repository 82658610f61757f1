package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/rules/nwod"
	"bedside/store"
)

// A Place is a kind of card that has standing buttons. Several can be joined with |.
type Place uint16

// The places.
const (
	// OnTriage is a player's list of the hurt, and GMsTriage that of a GM and the board.
	OnTriage Place = 1 << iota
	OnGMsTriage
	// OnBeginning adds to either for someone who has yet to make a character.
	OnBeginning
	// OnCampaign is a GM's card of the campaign's own business. ClockRunning and ClockPaused add to it, and so does NoScene
	// where none is open.
	OnCampaign
	OnClockRunning
	OnClockPaused
	OnNoScene
	// Blows, Sheet and GMsSheet make up the buttons of one character's card, in that order.
	OnBlows
	OnSheet
	OnGMsSheet
	// OnCorrections is a GM's card of rulings for one character.
	OnCorrections
	OnHelp
	// OnPicker is a card that asks which character to show.
	OnPicker
	// OnOwnBlow is the card of a blow that the same command struck.
	OnOwnBlow
)

// On gives the standing buttons of some places, for the card's character or nil. A character is offered only
// their own game's, and only a GM's card has a GM's commands.
func (b Buttons) On(c *audience.Character, places ...Place) (buttons []command.Button) {
	for _, place := range places {
		for i := range b.Declared {
			if next := &b.Declared[i]; next.On&place != 0 && b.suits(next, place, c) {
				buttons = append(buttons, b.standing(next, c))
			}
		}
	}
	return buttons
}

func (b Buttons) suits(next *DeclaredButton, place Place, c *audience.Character) bool {
	needsGM := next.Who == command.GM || place == OnGMsTriage
	switch {
	case needsGM && !b.ForGM:
		return false
	case c == nil:
		return true
	}
	return next.Game.Overlaps(c.Game()) && (next.If == nil || next.If(c))
}

func (b Buttons) standing(next *DeclaredButton, c *audience.Character) command.Button {
	var patient store.CharacterID
	if c != nil {
		patient = c.ID
	}
	isSecret := b.Secret && c != nil // The clock is everyone's to see.
	var to route.Route = route.Open{Command: next.Command, Patient: patient, Private: isSecret}
	if next.Acts == ThroughForm {
		to = route.Form{Command: next.Command, Patient: patient, Secret: isSecret}
	}
	return command.Button{Label: next.Label, ID: route.ID(to)}
}

// blowAgain offers another blow of the same kind at the same characters, and offers a GM one at someone else.
// A card of nothing but the dead ends that exchange, and has neither.
func (b Buttons) blowAgain(o *audience.Outcome, characters []*audience.Character) (buttons []command.Button) {
	var blow nwod.Damaged
	for part := range o.Parts {
		if found, wasHit := store.Find[nwod.Damaged](part.Events); wasHit {
			blow = found
		}
	}
	anyLives := slices.ContainsFunc(characters, func(c *audience.Character) bool { return !c.Dead })
	for i := range b.Declared {
		next := &b.Declared[i]
		if next.On&OnOwnBlow == 0 || next.Command != o.Command || !anyLives {
			continue
		}
		to := route.Form{Command: next.Command, Blow: o.ID, Damage: blow.Kind, Secret: b.Secret}
		buttons = append(buttons, command.Button{Label: next.Label, ID: route.ID(to)})
		if b.ForGM {
			to.Blow = 0
			buttons = append(buttons, command.Button{Label: "Hit another", ID: route.ID(to)})
		}
	}
	return buttons
}

// Alive is the If of a button that is for anyone but the dead.
func Alive(c *audience.Character) bool { return !c.Dead }
