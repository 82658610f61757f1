package campaign

import (
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/store"
)

var (
	who    = command.Option{Name: "who", Help: "A user or a role", Kind: command.UserOrRole, Required: true}
	unname = scene.Flag("remove", "Take the right away instead")
)

var gm = scene.Command{
	Spec: command.Spec{
		Path: "campaign gm", Help: "Make a user or role a GM of this campaign", Example: "who:@ana", Who: command.GM,
		Options: []command.Option{who, unname},
	},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		c, removing := &s.Campaign, s.Args.Bool(unname)
		c.GMs = slices.DeleteFunc(c.GMs, func(p store.Person) bool { return s.Account(p) == 0 }) // the erased
		id, isRole := s.Args.Account(who)
		var mention string
		var changed bool
		switch {
		case s.IsEveryone(id):
			return nil, command.Refusal("Everyone can't be a GM, or nothing would be secret. Name a user, or a role that only GMs hold.")
		case isRole:
			s.Entry.Role, mention = store.RoleID(id), card.MentionRole(store.RoleID(id))
			c.GMRoles, changed = toggle(c.GMRoles, s.Entry.Role, removing)
		default:
			s.Entry.Whom, mention = s.Enrol(store.UserID(id)), card.Mention(store.UserID(id))
			c.GMs, changed = toggle(c.GMs, s.Entry.Whom, removing)
		}
		note := "is a GM"
		switch {
		case removing && !changed:
			return nil, command.Refusef("%s was never named a GM of this campaign. Manage Server and Administrator make a GM too, and are set in Discord.", mention)
		case removing:
			note = "is no longer a named GM"
		case len(c.GMs)+len(c.GMRoles) > store.MaxGMs:
			return nil, command.Refusef("The limit is %d named GMs a campaign. Name a role, or make room with `remove:true`.", store.MaxGMs)
		}
		s.RecordWide(note)
		return scene.Show(card.Notice("🎩 "+card.Escape(c.Name)+" · GMs", mention+" "+note+". `/campaign gm` changes that; `/undo` doesn't.", "", "GMs now: "+everyGM(s))), nil
	},
}

func toggle[T comparable](list []T, item T, remove bool) (_ []T, changed bool) {
	switch i := slices.Index(list, item); {
	case remove && i >= 0:
		return slices.Delete(list, i, i+1), true
	case !remove && i < 0:
		return append(list, item), true
	}
	return list, false
}

func everyGM(s *scene.Scene) string {
	var names []string
	for _, person := range s.Campaign.GMs {
		names = append(names, card.Mention(s.Account(person)))
	}
	for _, role := range s.Campaign.GMRoles {
		names = append(names, card.MentionRole(role))
	}
	return strings.Join(append(names, "anyone with Manage Server or Administrator."), ", ")
}
