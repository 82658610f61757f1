package refuse

import (
	"errors"
	"fmt"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// The refusals of an undo or a redo.
const (
	NothingToUndo command.Refusal = "There is nothing here for you to undo. `/history` shows what has happened."
	AnothersEntry command.Refusal = "Only a GM, or the player who did it, can undo that. Ask one of them."
	AnothersUndo  command.Refusal = "Only a GM, or the player who undid it, can redo that. Ask one of them."
)

// The questions before a typed /undo reaches further than its user may expect.
const (
	UndoRemoves     = "Undoing your last change removes whoever it added. Undo it?"
	UndoAfterOthers = "Others have played since your last change. Undo it?"
	UndoLongAgo     = "Your last change was some time ago. Undo it?"
)

// UndoOfDice refuses a player the undo of a roll.
func UndoOfDice(path string) error {
	return command.Refusef("Only a GM can undo your `/%s`: a player can't take back dice or a GM's act. Ask one of them.", path)
}

// UndoOnGMsOwn refuses a player the undo of a change to one of the GM's own.
func UndoOnGMsOwn(path string) error {
	return command.Refusef("Only a GM can undo your `/%s`, since it changed one of their characters. Ask one of them.", path)
}

// RestoredNameTaken refuses to bring back a name that another now has. The label is that of the button which tries again.
func RestoredNameTaken(name, label string) command.Refusal {
	return command.Refusef("That would bring back the name %s, which is now taken. Rename its holder with **Edit** on their card, then press **%s** here.", card.Bold(name), label)
}

const overtaken = "A later entry touched the same characters, clock or settings, so nothing changed."

// InTheWay tells a GM which later change stops an undo or a redo. It takes that change's line of history.
func InTheWay(line string) error {
	return command.Refusef("%s This is in the way:\n%s", overtaken, line)
}

// BleederRemoved refuses a player the return of a bleeder who has missed an advance.
const BleederRemoved command.Refusal = "That character was bleeding, and time has passed since they were removed, so only a GM can bring them back."

// Reversal words the store's reason why an entry cannot be undone or redone. Any other error is passed on.
func Reversal(err error) error {
	switch {
	case errors.Is(err, store.ErrUndone):
		return command.Refusal("That has been undone already, so nothing changed.")
	case errors.Is(err, store.ErrRedone):
		return command.Refusal("That has been redone already, so nothing changed.")
	case errors.As(err, new(store.Overtaken)):
		return command.Refusal(overtaken + " A GM can undo that first, or put things right with a ruling.")
	case errors.Is(err, store.ErrNoRoom):
		return CampaignFull()
	}
	return err
}

// UndoElsewhere is the question before a GM undoes what was done in another channel.
func UndoElsewhere(channel store.ChannelID) string {
	return fmt.Sprintf("The newest change was made in %s, another channel. For a slip made here, press **Undo** on its own card. Undo this?", card.MentionChannel(channel))
}
