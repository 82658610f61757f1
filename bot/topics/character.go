package topics

import (
	"cmp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/core"
	"bedside/store"
)

// Characters lists its commands, by page of /help.
var Characters = []turn.Topic{{
	Name: "character", Commands: []turn.Command{addCharacter, editCharacter, removeCharacter, listCharacters},
	Words: map[string]string{
		"mortal": "Everyone is, unless added with `mortal:false`. One who is not neither bleeds nor heals with time, but still comes round.",
		"dead":   "The dead stay in the campaign until `/character remove`. A GM takes back a death with `/undo`, or reverses it with `/ruling revive`.",
		"hidden": "A character whom a GM adds or edits with `hidden:true` is unknown to players: in lists, history, timelines and suggestions.",
	},
}}

var addCharacter = turn.Command{
	Spec: turn.ForAnyone("character add", "Add a character. Only the name is needed", "name:Mara",
		slices.Concat([]command.Option{nameOption.Require(), playerOption, countOption}, sheetOptions)...),
	Joins:   true,
	Form:    sheetForm(nameInForm),
	Buttons: turn.FormButton("New character", turn.OnBeginning|turn.OnCampaign|turn.OnHelp|turn.OnPicker, nil),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		c, err := t.Finder().Newcomer(t.Args.Text(nameOption), nameOption, t.Args.Bool(option.Hidden))
		if err == nil {
			err = identify(t, c)
		}
		if err != nil {
			return store.Outcome{}, err
		}
		return addEach(t, *c)
	},
}

var editCharacter = turn.Command{
	Spec: turn.ForOwner("character edit", "Change a character's name or sheet", "character:Mara name:Mara Voss",
		slices.Concat([]command.Option{option.Group, nameOption, playerOption, notify, weariness}, sheetOptions)...),
	Form:      sheetForm(nameOption),
	Presently: presentSheet,
	Buttons:   turn.FormButton("Edit", turn.OnSheet, nil),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if len(t.Args) == 1 && t.Answer.Emptied == nil {
			return turn.Refuse("Say what to change, such as %s.", card.Code("/character edit character:", t.Patient.Name, " name:…"))
		}
		if t.Args.Has(nameOption) && len(t.Patients) > 1 {
			return turn.Refuse("Several characters can't share one `name`. Rename them one at a time.")
		}
		o := store.Outcome{Kind: store.Action}
		handedOver := 0
		for _, c := range t.Patients {
			edited := *c
			err := cmp.Or(identify(t, &edited), t.CheckName(c, &edited))
			// Those handed over earlier in the list count against the new player's limit.
			if edited.Owner != c.Owner {
				handedOver++
				err = cmp.Or(err, t.CheckRoomFor(edited.Owner, handedOver))
			}
			effect, sheetErr := fillInSheet(t, &edited)
			if err := cmp.Or(err, sheetErr); err != nil {
				return o, turn.About(c, err)
			}
			effect.Events = slices.Concat([]core.Event{store.Edited{}}, effect.Events)
			part := edited.Affected(effect)
			part.Before = *c
			o.Parts = append(o.Parts, part)
		}
		o.DropUnchanged()
		return o, nil
	},
}

var removeCharacter = turn.Command{
	Spec: turn.ForOwner("character remove", "Remove a character; their history stays", "character:Mara",
		option.Group),
	Buttons: turn.PlainButton("Remove", turn.OnCorrections, nil),
	Act: func(t *turn.Turn) (o store.Outcome, _ error) {
		o.Kind = store.Action
		for _, c := range t.Patients {
			o.Parts = append(o.Parts, c.Leaving())
		}
		return o, nil
	},
}

var listCharacters = turn.Command{
	Spec: turn.ForAnyone("character list", "Everyone in this campaign", ""),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		all := roster(to)
		m := card.Notice(card.Roster(to.Campaign(), len(all)))
		page := turn.PageOf(t.Page(to), all)
		page.Draw(&m, func(s store.Summary) card.Row { return card.RosterRow(to.Read(s)) })
		return m, nil
	},
}

// roster lists everyone whom an audience may know, players' characters first.
func roster(to *audience.Audience) []store.Summary {
	return audience.First(slices.Collect(to.Listed(anyone)), to.Plays)
}

func anyone(*store.Summary) bool { return true }
