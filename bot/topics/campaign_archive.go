package topics

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/rules"
	"bedside/store"
	"bedside/store/archive"
	"bedside/store/names"
)

var export = turn.Command{
	Spec:    command.Spec{Path: "campaign export", Help: "Save this campaign as a file, with its history as a second one", Who: command.GM, TransfersFile: true},
	Private: true,
	Buttons: turn.PlainButton("Export", turn.OnCampaign, nil),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		saved, err := to.Export()
		history, whole := card.HistoryFile(to)
		m := card.Exported(archive.FileName(saved), to.Campaign(), t.Campaign.Size, whole)
		m.Files = []command.File{{Name: archive.FileName(saved), Data: saved}, history}
		return m, err
	},
}

var importFile = turn.Command{
	Spec: command.Spec{
		Path: "campaign import", Help: "Replace this campaign's settings, clock and characters from an export", Example: "file:campaign.json", Who: command.GM, TransfersFile: true,
		Options: []command.Option{{Name: "file", Help: "A campaign.json from /campaign export", Kind: command.Upload, Required: true, Secrecy: command.GMOnly}},
	},
	Load: func(file []byte) (turn.Act, error) {
		saved, err := archive.Read(file)
		if err != nil {
			return nil, command.Refusef("That file can't be imported, so nothing changed: %s. Mend it, or make a new one with `/campaign export`.", card.Escape(err.Error()))
		}
		return func(t *turn.Turn) (store.Outcome, error) { return replace(t, &saved) }, nil
	},
}

const toReplace turn.Consent = "replace"

// replace puts a file's characters, settings and clock in place of the campaign's, after asking.
func replace(t *turn.Turn, saved *archive.Archive) (store.Outcome, error) {
	scenes := len(t.Campaign.Scenes)
	hasAnything := t.Campaign.Size > 0 || scenes > 0
	if hasAnything && !t.Answer.Agrees(toReplace) {
		question := fmt.Sprintf("%s has %s. The file's %s, settings and clock will take their place.",
			card.Bold(t.Campaign.Name), card.Count(t.Campaign.Size, "character"), card.Count(len(saved.Characters), "character"))
		if scenes > 0 {
			question += " That ends its " + card.Count(scenes, "scene") + "."
		}
		return store.Outcome{}, turn.AskAsThingsStand(question+" `/undo` can reverse it.").OrAgree("Replace", command.Danger, toReplace)
	}
	o := store.CampaignOutcome(store.Imported{Settings: saved.Settings, Clock: saved.Clock})
	present := t.View.Characters(&t.Campaign)
	matches, unmatched := match(present, saved.Characters)
	for i, archived := range saved.Characters {
		c := archived.Character
		c.Owner = ownerOf(t, saved, archived.Player)
		if was := matches[i]; was != nil {
			c.ID = was.ID
			o.Parts = append(o.Parts, store.Part{Before: *was, After: c})
		} else {
			o.Parts = append(o.Parts, c.Affected(rules.Effect{Character: c.Character}))
		}
	}
	for _, c := range unmatched {
		o.Parts = append(o.Parts, c.Leaving())
	}
	return o, nil
}

// match gives, for each character in a file, the present one who has that name and so keeps their
// history, or nil. Where a known and a hidden one share a name, each is matched to their like first.
func match(present []store.Character, archived []archive.Archived) (matches, unmatched []*store.Character) {
	type identity struct {
		key    string
		hidden bool
	}
	free := make(map[identity]*store.Character, len(present))
	for i := range present {
		free[identity{names.Key(present[i].Name), present[i].Hidden}] = &present[i]
	}
	matches = make([]*store.Character, len(archived))
	for _, alike := range []bool{true, false} {
		for i := range archived {
			if matches[i] == nil && len(free) > 0 {
				wanted := identity{names.Key(archived[i].Name), archived[i].Hidden == alike}
				matches[i] = free[wanted]
				delete(free, wanted)
			}
		}
	}
	return matches, slices.SortedFunc(maps.Values(free), func(a, b *store.Character) int { return cmp.Compare(a.ID, b.ID) })
}

// ownerOf gives the owner of an imported character, or 0 for one of the GM's own.
func ownerOf(t *turn.Turn, saved *archive.Archive, player store.UserID) store.Person {
	if player == 0 {
		return 0
	}
	owner := t.Enrol(player)
	if saved.ListsGMs && (owner == t.Me || slices.Contains(t.Campaign.GMs, owner)) {
		return 0
	}
	return owner
}
