package topics

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/core"
	"bedside/store"
)

// Characters list the commands.
var Characters = []turn.Topic{{
	Name: "character", Commands: []*turn.Command{addCharacter, editCharacter, removeCharacter, listCharacters},
	Words: map[string]string{
		"mortal": "Everyone is, unless added with `mortal:false`. One who is not neither bleeds nor heals with time, but still comes round.",
		"dead":   "The dead stay in the campaign until `/character remove`. A GM takes back a death with `/undo`, or reverses it with `/ruling revive`.",
		"hidden": "A character whom a GM adds or edits with `hidden:true` is unknown to players: in lists, history, timelines and suggestions.",
	},
}}

var addCharacter = &turn.Command{
	Spec: command.Spec{
		Path: "character add", Help: "Add a character. Only the name is needed", Example: "name:Mara", Who: command.Anyone,
		Options: slices.Concat([]command.Option{nameOption.Require(), playerOption, countOption}, sheetOptions),
	},
	Joins:   true,
	Form:    sheetForm(nameInForm),
	Buttons: []turn.Button{{Label: "New character", On: turn.OnBeginning | turn.OnCampaign | turn.OnHelp | turn.OnPicker, Acts: turn.ThroughForm}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		c, err := t.Finder().Newcomer(t.Args.Text(nameOption), nameOption, t.Args.Bool(option.Hidden))
		if err != nil {
			return store.Outcome{}, err
		}
		if err := identify(t, &store.Character{}, c, 1); err != nil {
			return store.Outcome{}, err
		}
		all, err := namesToAdd(t, c)
		if err != nil {
			return store.Outcome{}, err
		}
		return addEach(t, *c, all)
	},
}

var editCharacter = &turn.Command{
	Spec: command.Spec{
		Path: "character edit", Help: "Change a character's name or sheet", Example: "character:Mara name:Mara Voss", Who: command.OwnerOrGM,
		Options: slices.Concat([]command.Option{option.Group, nameOption, playerOption, notify, weariness}, sheetOptions),
	},
	Form:      sheetForm(nameOption),
	Presently: presentSheet,
	Buttons:   []turn.Button{{Label: "Edit", On: turn.OnSheet, Acts: turn.ThroughForm}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if len(t.Args) == 1 && t.Answer.Emptied == nil {
			return store.Outcome{}, refuse.NothingToEdit(t.Patient.Name)
		}
		if t.Args.Has(nameOption) && len(t.Patients) > 1 {
			return store.Outcome{}, refuse.OneNameForSeveral
		}
		o := store.Outcome{Kind: store.Action}
		handedOver := 0
		for _, c := range t.Patients {
			part, err := editOne(t, c, handedOver)
			if err != nil {
				return o, turn.About(c, err)
			}
			if part.After.Owner != c.Owner {
				handedOver++
			}
			o.Parts = append(o.Parts, part)
		}
		o.DropUnchanged()
		return o, nil
	},
}

// editOne applies the options to one character. Those handed over earlier in the list count against a new player's limit.
func editOne(t *turn.Turn, c *store.Character, handedOver int) (store.Part, error) {
	edited := *c
	if err := identify(t, c, &edited, handedOver+1); err != nil {
		return store.Part{}, err
	}
	if err := t.CheckName(c, &edited); err != nil {
		return store.Part{}, err
	}
	effect, err := fillInSheet(t, &edited)
	effect.Events = slices.Concat([]core.Event{store.Edited{}}, effect.Events)
	part := edited.Affected(effect)
	part.Before = *c
	return part, err
}

var removeCharacter = &turn.Command{
	Spec: command.Spec{
		Path: "character remove", Help: "Remove a character; their history stays", Example: "character:Mara", Who: command.OwnerOrGM,
		Options: []command.Option{option.Group},
	},
	Buttons: []turn.Button{{Label: "Remove", On: turn.OnCorrections, Acts: turn.Always}},
	Act: func(t *turn.Turn) (o store.Outcome, _ error) {
		o.Kind = store.Action
		for _, c := range t.Patients {
			o.Parts = append(o.Parts, c.Leaving())
		}
		return o, nil
	},
}

var listCharacters = &turn.Command{
	Spec: command.Spec{Path: "character list", Help: "Everyone in this campaign", Who: command.Anyone},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		all := slices.Collect(to.Listed(func(*store.Summary) bool { return true }))
		m := card.Notice(card.Roster(to.Campaign(), len(all)))
		page := turn.PageOf(t.Page(to), audience.First(all, to.Plays))
		page.Draw(&m, func(s store.Summary) card.Row { return card.RosterRow(to.Read(s)) })
		return m, nil
	},
}
