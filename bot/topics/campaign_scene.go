package topics

import (
	"bedside/bot/clock"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/store"
)

var (
	joining   = option.Names("character", "Who joins it, from wherever they are: one name, a list or a range", command.Characters, option.MostAtOnce)
	endOption = option.Flag("end", "End the scene or, with names, take only those out of it")
)

var sceneCommand = turn.Command{
	Spec: turn.ForGM(store.SceneCommand, "Open a scene here, whose characters have time of their own", "character:Pat, Mara",
		joining, endOption),
	Buttons: turn.PlainButton("Open a scene", turn.OnNoScene, nil),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		switch {
		case t.Answer.Entry != 0:
			return endScene(t, store.SceneID(t.Answer.Entry), "That scene has ended already, so nothing changed.")
		case !t.Args.Bool(endOption):
			return openScene(t)
		case t.Patients == nil:
			return endScene(t, t.Scene, "No scene is open here. `/time show` lists those that are.")
		}
		return catchUp(t, moveAll(t, store.Outcome{Kind: store.SceneChange}, store.Scene{}), turn.Answer{})
	},
}

// openScene opens a scene, unless this very place has one, and brings the patients into it.
func openScene(t *turn.Turn) (store.Outcome, error) {
	o := store.Outcome{Kind: store.SceneChange}
	if open := t.Campaign.Scene(t.Campaign.SceneAt(t.Here)); open != nil {
		return moveAll(t, o, *open), nil
	}
	if len(t.Campaign.Scenes) >= store.MaxScenes {
		return turn.Refuse("A campaign has %d scenes at most. `/time show` lists them, each with a button to end it.", store.MaxScenes)
	}
	opened := store.SceneOpened{Channel: t.Here}
	if t.Call.Thread != 0 {
		opened.Parent = store.ChannelID(t.Call.Channel)
	}
	o.ForCampaign = true
	o.Events = store.EventsOf(opened)
	o.MadeIn = store.SceneID(t.Call.ID)
	return moveAll(t, o, store.Scene{ID: o.MadeIn, Channel: t.Here}), nil
}

func moveAll(t *turn.Turn, o store.Outcome, to store.Scene) store.Outcome {
	for _, c := range t.Patients {
		t.Campaign.Move(&o, c, to)
	}
	return o
}

// endScene ends a scene, if it is still open, and has its characters catch up.
func endScene(t *turn.Turn, id store.SceneID, ifNone command.Refusal) (store.Outcome, error) {
	open := t.Campaign.Scene(id)
	if open == nil {
		return store.Outcome{}, ifNone
	}
	return catchUp(t, t.View.EndScenes(&t.Campaign, *open), turn.Answer{Entry: store.EntryID(id)})
}

// catchUp has those who leave a scene behind the clock live the difference, after asking as any advance does.
func catchUp(t *turn.Turn, o store.Outcome, settles turn.Answer) (store.Outcome, error) {
	var warnings []clock.Warning
	for i := range o.Parts {
		warnings = append(warnings, clock.OwedWarnings(t.View, &o.Parts[i].After)...)
	}
	if q := t.AskAboutDangers(warnings, settles); q != nil {
		q.Text = "Whoever leaves the scene behind the campaign clock lives the time that they missed at once, with no stop for care." + "\n" + q.Text
		return o, q
	}
	return o, clock.Settle(t.View, t.Referee, &o)
}

// endButton ends a scene, wherever it is pressed.
func endButton(label string, scene store.SceneID) command.Button {
	return command.Button{Label: label, ID: route.ID(route.Entry{Command: store.SceneCommand, Entry: store.EntryID(scene)})}
}
