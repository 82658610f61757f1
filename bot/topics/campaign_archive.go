package topics

import (
	"cmp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/rules"
	"bedside/store"
	"bedside/store/archive"
	"bedside/store/names"
)

var export = &turn.Command{
	Spec:    command.Spec{Path: "campaign export", Help: "Save this campaign as a file, with its history as a second one", Who: command.GM, TransfersFile: true},
	Private: true,
	Buttons: []turn.Button{{Label: "Export", On: turn.OnCampaign, Acts: turn.Always}},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		saved, err := to.Export()
		history, whole := card.HistoryFile(to.History(0, 0))
		m := card.Exported(archive.FileName(saved), to.Campaign(), t.Campaign.Size, whole)
		m.Files = []command.File{{Name: archive.FileName(saved), Data: saved}, history}
		return m, err
	},
}

var importFile = &turn.Command{
	Spec: command.Spec{
		Path: "campaign import", Help: "Replace this campaign's settings, clock and characters from an export", Example: "file:campaign.json", Who: command.GM, TransfersFile: true,
		Options: []command.Option{{Name: "file", Help: "A campaign.json from /campaign export", Kind: command.Upload, Required: true, Secrecy: command.GMOnly}},
	},
	Load: func(file []byte) (turn.Act, error) {
		saved, err := archive.Read(file)
		if err != nil {
			return nil, refuse.BadImport(err)
		}
		return func(t *turn.Turn) (store.Outcome, error) { return replace(t, &saved) }, nil
	},
}

const toReplace store.Consent = "replace"

func replace(t *turn.Turn, saved *archive.Archive) (store.Outcome, error) {
	hasAnything := t.Campaign.Size > 0 || len(t.Campaign.Scenes) > 0
	if hasAnything && !t.Answer.Agrees(toReplace) {
		question := refuse.AskToReplace(t.Campaign.Name, t.Campaign.Size, len(saved.Characters), len(t.Campaign.Scenes))
		return store.Outcome{}, turn.AskAsThingsStand(question).OrAgree("Replace", command.Danger, toReplace)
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
	for _, c := range free {
		unmatched = append(unmatched, c)
	}
	slices.SortFunc(unmatched, func(a, b *store.Character) int { return cmp.Compare(a.ID, b.ID) })
	return matches, unmatched
}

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
