package topics

import (
	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/store"
)

const redoPath = "redo"

var redoCommand = &turn.Command{
	Spec:        command.Spec{Path: redoPath, Who: command.Anyone},
	OnlyAButton: true,
	Buttons:     []turn.Button{{Label: "Redo", Acts: turn.WithEntry, ForOutcome: func(o *audience.Outcome) bool { return store.Has[store.Undid](o.Events) }}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		id := t.Answer.Entry
		undo := t.View.Entry(&t.Campaign, id)
		isOwn := undo != nil && undo.By == t.Me && !undo.AsGM
		if !t.IsGM && !isOwn {
			return store.Outcome{}, refuse.AnothersUndo
		}
		o, err := store.NewUndoer(t.View, &t.Campaign).Redo(id)
		o.Kind = store.Redoing
		o.ResumeAt(store.InstantOf(t.Call.Now))
		if err != nil || t.IsGM {
			return o, explainReversal(t, "Redo", id, err)
		}
		return o, checkReturning(t, &o)
	},
}
