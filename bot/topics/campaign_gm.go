package topics

import (
	"slices"

	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/store"
)

var (
	gmOption = command.Option{Name: "who", Help: "A user or a role", Kind: command.UserOrRole, Required: true}
	unname   = option.Flag("remove", "Take the right away instead")
)

var nameGM = &turn.Command{
	Spec: command.Spec{
		Path: "campaign gm", Help: "Make a user or role a GM of this campaign", Example: "who:@ana", Who: command.GM,
		Options: []command.Option{gmOption, unname},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		id, isRole := t.Args.Account(gmOption)
		// The role that everyone holds has the server's own id.
		if id == t.Call.Server {
			return store.Outcome{}, refuse.EveryoneAsGM
		}
		e := store.GMNamed{Role: store.RoleID(id), Removed: t.Args.Bool(unname)}
		name := card.MentionRole(e.Role)
		if !isRole {
			e = store.GMNamed{Person: t.Enrol(store.UserID(id)), Removed: e.Removed}
			name = card.Person(t.View.Account(e.Person))
		}
		people := slices.DeleteFunc(slices.Clone(t.Campaign.GMs), func(p store.Person) bool { return t.View.Account(p).User == 0 })
		isNamed := slices.Contains(people, e.Person) || slices.Contains(t.Campaign.GMRoles, e.Role)
		switch {
		case e.Removed && !isNamed:
			return store.Outcome{}, refuse.NeverAGM(name)
		case !isNamed && len(people)+len(t.Campaign.GMRoles) >= store.MaxGMs:
			return store.Outcome{}, refuse.TooManyGMs()
		}
		return store.CampaignOutcome(e), nil
	},
}
