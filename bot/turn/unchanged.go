package turn

import (
	"slices"

	"bedside/rules"
	"bedside/store"
)

// unchanged stands in for an outcome that changes nothing, lest an /undo follow it and take something
// else. It is private, and leaves no entry.
func (t *Turn) unchanged() store.Outcome {
	return store.Outcome{Kind: store.NoChange, SecretOf: t.Me, Unrecorded: true}
}

// changesNothing reports an outcome that drew no dice, and would leave the campaign and everyone in it as they are.
func (t *Turn) changesNothing(o *store.Outcome) bool {
	if o.Unrecorded || o.Dice.Drawn > 0 {
		return false
	}
	return !slices.ContainsFunc(o.Parts, isNews) && !slices.ContainsFunc(o.Events, t.changesCampaign)
}

// isNews reports a part that changes its character, or must be told though it does not.
func isNews(p store.Part) bool {
	// Passing over a repeated ruling would tell players that its secret length was the same as before.
	hasSecretLength := store.Has[rules.PutUnder](p.Events)
	// A test that is passed without a roll still has its result.
	isTest := store.Has[rules.ShockTested](p.Events)
	return !p.Before.Same(&p.After) || hasSecretLength || isTest
}

// changesCampaign is true of any event but those that can ask for what is already so.
func (t *Turn) changesCampaign(m rules.Moment) bool {
	switch e := m.Event.(type) {
	case store.SettingsChanged:
		return e.From != e.To
	case store.GMNamed:
		isNamed := slices.Contains(t.Campaign.GMs, e.Person) || slices.Contains(t.Campaign.GMRoles, e.Role)
		return isNamed == e.Removed
	case store.ChannelTied:
		// A thread that only follows its channel gains a tie of its own.
		isLoose := e.Thread && !slices.Contains(t.View.Channels()[e.Campaign], e.Channel)
		return e.Campaign != t.Campaign.ID || isLoose
	}
	return true
}
