// Package refuse words the refusals and questions that commands share; one command's own are beside it.
// Each names the cause and gives a way forward, and escapes whatever users typed.
package refuse

import (
	"cmp"
	"errors"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/store"
)

// The refusals of a request that leads nowhere.
const (
	OutsideAServer command.Refusal = "Bedside works in a server, where it can keep a campaign. Try the same command in one of your server's channels."
	NoSuchCommand  command.Refusal = "This Bedside has no such command or button. `/status` has buttons for all that it does."
	OldButton      command.Refusal = "That button is from another version of Bedside, so nothing changed."
	Overtaken      command.Refusal = "That button has been used already, or later events have overtaken its card, so nothing changed."
	TimeMoved      command.Refusal = "That has been used already, or time has moved on since, so nothing changed."
	NoQuestion     command.Refusal = "That button has been used already, or has lapsed, so nothing changed."

	QuestionOvertaken command.Refusal = "Later events have overtaken that question, so nothing changed."
	GMsOnly           command.Refusal = "Only a GM can do that, so ask one of them."
	AnothersQuestion  command.Refusal = "That question was put to someone else."
)

// GMsOption refuses a player a GM's option.
func GMsOption(o command.Option) error {
	return command.Refusef("Only a GM can use `%s`. Leave it out, or ask a GM.", o.Name)
}

// MayNotPost names the permissions that the bot lacks.
func MayNotPost(lacks []string, invite string) error {
	return command.Refusef("Bedside can't post here, as it lacks permission: **%s**. Grant that in this channel's settings, or invite it again, which keeps all its data: %s",
		strings.Join(lacks, ", "), invite)
}

const makingRoom = "To make room, a GM can `/campaign delete` an old campaign. " +
	"To go on with this one, they can `/campaign export` it, delete it and `/campaign import` the file: only its history is left behind."

const historyLimit = store.MaxServerBytes >> 20

var ofStore = map[error]error{
	store.ErrServerFull:  command.Refusef("This server has reached its limit of %d MiB of history, so nothing changed. %s", historyLimit, makingRoom),
	store.ErrKeptForGMs:  command.Refusef("This server is near its limit of %d MiB of history, and the rest is kept for GMs, so nothing changed. Ask a GM to do it for you. %s", historyLimit, makingRoom),
	store.ErrShareUsed:   command.Refusef("You have used a player's share of this server's history, %d MiB, so nothing changed. Ask a GM to do it for you. %s", historyLimit/store.SharesAServer, makingRoom),
	store.ErrNoRoom:      CampaignFull(),
	store.ErrPlaceGiven:  command.Refusal("That would open a scene in a channel that now plays another campaign, so nothing changed. `/campaign use` there brings it back."),
	store.ErrFormApplied: command.Refusal("That form was already done, so it is not applied again."),
	store.ErrFormLapsed:  FormLapsed,
	store.ErrUndone:      command.Refusal("That has been undone already, so nothing changed."),
	store.ErrRedone:      command.Refusal("That has been redone already, so nothing changed."),
}

// OfStore words the store's reason why it cannot take a change. Any other error is passed on.
func OfStore(err error) error {
	for reason, refusal := range ofStore {
		if errors.Is(err, reason) {
			return refusal
		}
	}
	return err
}

// The refusals of a form.
const (
	WhichGame  command.Refusal = "Which game is this character for?"
	NobodyLeft command.Refusal = "Nobody who took that blow is left to take another."
	FormLapsed command.Refusal = "That form is too old, so nothing changed. Open it again."
	FormWaits  command.Refusal = "This needs a form, and it was too late to open one."
)

// FormValue refuses what was typed in one of a form's fields.
func FormValue(o command.Option) command.Refusal {
	return command.Refusef("**%s** takes %s, so nothing changed.", card.FieldLabel(o), o.Takes())
}

// FieldEmptied refuses a form in which a field that must keep a value was emptied.
func FieldEmptied(o command.Option) command.Refusal {
	return command.Refusef("**%s** can't be emptied, so nothing changed.", card.FieldLabel(o))
}

// FieldOvertaken refuses a form whose field was also changed on the sheet while it was open.
func FieldOvertaken(o command.Option, present string) command.Refusal {
	return command.Refusef("**%s** was changed while your form was open, and is now %s. Nothing in the form was applied.", card.FieldLabel(o), card.Bold(cmp.Or(present, "empty")))
}

// UnreadFile refuses an attachment that could not be fetched.
func UnreadFile(reason error) error {
	return command.Refusef("The file could not be read: %s. Attach it again.", card.Escape(reason.Error()))
}

// BehindTheClock opens the question before characters live time that could kill them.
const BehindTheClock = "First, those who are behind the campaign clock must live the time that they missed."

// CatchUpCouldKill refuses a player a command that would have a player's character live time which could kill them.
func CatchUpCouldKill(name string, behind core.Minutes) error {
	return command.Refusef("%s is %v behind the campaign clock, and could die in that time, so nothing changed. Ask a GM to pass it first.", card.Bold(name), behind)
}

// Each of these takes a name, not yet escaped.
var (
	// NotYours refuses a player a command on another's character.
	NotYours = naming("%s is not your character. Only their player or a GM can do that, so ask one of them.")
)
