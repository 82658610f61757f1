package store

import (
	"slices"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/sohl"
)

// ChangesNothing reports an outcome that drew no dice, and would leave the campaign and everyone in it as they are.
func (tx *Tx) ChangesNothing(campaign *Campaign, o *Outcome) bool {
	if o.Unrecorded || o.Dice.Drawn > 0 {
		return false
	}
	changes := func(m rules.Moment) bool { return changesCampaign(tx.View, campaign, m.Event) }
	return !slices.ContainsFunc(o.Parts, isNews) && !slices.ContainsFunc(o.Events, changes)
}

// DropUnchanged leaves out those to whom nothing happened, unless that is everyone.
func (o *Outcome) DropUnchanged() {
	if slices.ContainsFunc(o.Parts, isNews) {
		o.Parts = slices.DeleteFunc(o.Parts, func(p Part) bool { return !isNews(p) })
	}
}

// isNews reports a part that changes its character, or must be told though it does not.
func isNews(p Part) bool {
	// Passing over a repeated ruling would tell players that its secret length was the same as before.
	hasSecretLength := Has[rules.PutUnder](p.Events)
	// A test that is passed without a roll still has its result.
	isTest := Has[sohl.ShockTested](p.Events)
	return !p.Before.Same(&p.After) || hasSecretLength || isTest
}

// changesCampaign is true of any event but those that can ask for what is already so.
func changesCampaign(v *View, campaign *Campaign, event core.Event) bool {
	switch e := event.(type) {
	case SettingsChanged:
		return e.From != e.To
	case GMNamed:
		isNamed := slices.Contains(campaign.GMs, e.Person) || slices.Contains(campaign.GMRoles, e.Role)
		return isNamed == e.Removed
	case ChannelTied:
		// A thread that only follows its channel gains a tie of its own.
		isLoose := e.Thread && !slices.Contains(v.Channels()[e.Campaign], e.Channel)
		return e.Campaign != campaign.ID || isLoose
	}
	return true
}
