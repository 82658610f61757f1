package turn

import (
	"slices"

	"bedside/bot/turn/option"
	"bedside/store"
)

// Timeline is the one that the turn is about: that of its button's card, or of its patient, or of the place.
func (t *Turn) Timeline() store.SceneID {
	switch {
	case t.Answer.LastAdvance != nil && !t.patientsLeft(t.Answer.Scene):
		return t.Answer.Scene
	case t.Patient == nil, t.healerJoins() && t.Healer.ID == t.Patient.ID:
		return t.Scene
	}
	return t.Patient.Scene
}

// patientsLeft reports whether the turn has patients, and none of them is on a timeline.
func (t *Turn) patientsLeft(scene store.SceneID) bool {
	return t.Patient != nil && !slices.ContainsFunc(t.Patients, func(c *store.Character) bool { return c.Scene == scene })
}

// PlayersSeeRoll is false of a roll that a GM keeps secret, and of one with anyone hidden in it.
func (t *Turn) PlayersSeeRoll() bool {
	isHidden := func(who store.Mention) bool { return who.Hidden }
	anyHidden := t.Patient != nil && t.Patient.Hidden || slices.ContainsFunc(t.Mentions(), isHidden)
	return !anyHidden && !t.isGMsSecret()
}

func (t *Turn) isGMsSecret() bool { return t.IsGM && t.Args.Bool(option.Secret) }

// healerJoins reports a healer whom a roll brings into the scene. A known one stays out where that would give the roll away.
func (t *Turn) healerJoins() bool {
	isFree := t.Scene != store.NoScene && t.Healer != nil && t.Healer.Scene == store.NoScene
	return isFree && t.mayMove(t.Healer) && (t.Healer.Hidden || t.PlayersSeeRoll())
}

// mayMove is false of a bleeder and a player's command, which could otherwise take them out of the way of time.
func (t *Turn) mayMove(c *store.Character) bool { return t.IsGM || !c.LosingBlood() }

// drawsIn reports a part that brings its character into the scene, if they are in none.
func (t playing) drawsIn(part *store.Part) bool {
	isAdded := t.Call.Command.Adds != nil && part.Before.Removed
	// Joining would be the only sign of a GM's secret test.
	leavesNoMark := t.isGMsSecret() && !part.Hidden() && part.Before.Same(&part.After)
	return isAdded || t.Call.Command.Joins && !leavesNoMark && t.mayMove(&part.Before)
}

// join brings into the scene that is played here those who are in none, if the outcome draws them in.
func (t playing) join(o *store.Outcome) {
	here := t.Campaign.Scene(t.Scene)
	if here == nil {
		return
	}
	for i := range o.Parts {
		if part := &o.Parts[i]; part.After.Scene == store.NoScene && t.drawsIn(part) {
			t.Campaign.MoveAfter(part, *here)
		}
	}
	if t.healerJoins() && o.Dice.Drawn > 0 {
		t.Campaign.Move(o, t.Healer, *here)
		o.Unrecorded = false
	}
}
