package discordtest

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"bedside/bot/command"
)

type interactionType int

const (
	slashCommand interactionType = 2
	buttonPress  interactionType = 3
	autocomplete interactionType = 4
	formSubmit   interactionType = 5

	// TokenPrefix starts every interaction's token, so that a test can look for one in a log.
	TokenPrefix = "interaction-token-"
	// Remembered is how many answered interactions still take a follow-up. The rest are
	// forgotten, so that a long run stays small.
	Remembered = 1024
	// AnswerID is the id of a pressed message that is not one of the bot's own posts.
	AnswerID command.Snowflake = 1
)

// Command uses a slash command, and returns at the bot's first real message.
func (d *Discord) Command(s Seat, path string, args command.Args) Answer {
	d.tb.Helper()
	return d.Await(d.Start(s, path, args), 1)
}

// Start uses a slash command and waits for nothing. [Discord.Await] gives what came of it.
func (d *Discord) Start(s Seat, path string, args command.Args) Answer {
	return userApp{d}.typed(s, slashCommand, path, args, "")
}

// Complete asks for the choices of the option named by focus.
func (d *Discord) Complete(s Seat, path string, args command.Args, focus string) Answer {
	d.tb.Helper()
	withFocus := command.Args{focus: ""}
	maps.Copy(withFocus, args)
	return d.Await(userApp{d}.typed(s, autocomplete, path, withFocus, focus), 1)
}

// Press presses a button of a message. The id need not be on the message, so that a stale one can be tried.
func (d *Discord) Press(s Seat, on command.Message, id string) Answer {
	d.tb.Helper()
	data := object{"component_type": buttonComponent, "custom_id": id}
	e := &exchange{what: "button " + id, kind: buttonPress, on: &on}
	return d.Await(userApp{d}.send(s, e, object{"message": d.pressedMessage(s, on), "data": data}), 1)
}

// Submit sends a form, with values by their inputs' ids. A press on a message opened it, or a command if on is nil.
// The values are not checked, and those left out are sent empty, so that the bot's own checks can be reached.
func (d *Discord) Submit(s Seat, on *command.Message, form command.Form, values command.Args) Answer {
	d.tb.Helper()
	var labels []object
	for i, input := range form.Inputs {
		filled := filledIn(input, 2*i+2, values[input.ID])
		labels = append(labels, object{"type": labelComponent, "id": 2*i + 1, "component": filled})
	}
	e := &exchange{what: "form " + form.ID, kind: formSubmit}
	interaction := object{"data": object{"custom_id": form.ID, "components": labels}}
	if on != nil {
		e.on = on
		interaction["message"] = d.pressedMessage(s, *on)
	}
	return d.Await(userApp{d}.send(s, e, interaction), 1)
}

// pressedMessage gives a message as an interaction holds it. One that reads like a post in the seat's channel has that post's id.
func (d *Discord) pressedMessage(s Seat, m command.Message) object {
	id := AnswerID
	for _, posted := range d.Posted(cmp.Or(s.Thread, s.Channel)) {
		if posted.Content == m.Content && posted.Body == m.Body && slices.Equal(posted.Buttons, m.Buttons) {
			id = posted.ID
		}
	}
	rows := []object{}
	for chunk := range slices.Chunk(m.Buttons, 5) {
		var buttons []object
		for i, b := range chunk {
			buttons = append(buttons, object{"type": buttonComponent, "id": 6*len(rows) + i + 2, "style": styles[b.Tone], "label": b.Label, "custom_id": b.ID})
		}
		rows = append(rows, object{"type": rowComponent, "id": 6*len(rows) + 1, "components": buttons})
	}
	pressed := object{
		"id": decimal(id), "flags": 0, "author": user(ApplicationID), "content": m.Content,
		"embeds": []object{{"description": m.Body}}, "components": rows,
	}
	if m.Private {
		pressed["flags"] = ephemeralFlag
	}
	return pressed
}

// Redeliver sends the last interaction again. A second answer to it is refused, as Discord
// would refuse it, and does not fail the test.
func (d *Discord) Redeliver() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.last.redelivered.Store(true)
	userApp{d}.deliver(d.last)
}

// A userApp is the side of a [Discord] that turns what a person does into an interaction for the bot.
type userApp struct{ *Discord }

func (u userApp) typed(s Seat, kind interactionType, path string, args command.Args, focus string) Answer {
	data, err := u.commandData(s.Server, path, args, focus)
	if err != nil {
		u.breach("cannot send /%s: %v", path, err)
		return Answer{}
	}
	return u.send(s, &exchange{what: "/" + path, kind: kind}, object{"data": data})
}

func (u userApp) send(s Seat, e *exchange, interaction object) Answer {
	e.formsShown = &u.formsShown
	s.describe(interaction)
	u.Join(s)
	u.inChannel(cmp.Or(s.Thread, s.Channel), func(c *channel) {
		c.isThread = s.Thread != 0
		c.archived = c.archived && c.locked // A command reopens a thread.
		c.private = c.private || s.PrivateThread
		c.botMay = permissions(cmp.Or(s.BotMay, Invited))
	})
	u.mu.Lock()
	defer u.mu.Unlock()
	u.serial++
	made := time.Now().Add(-u.conditions.Lag)
	e.id = decimal(command.SnowflakeAt(made.Add(u.conditions.ClockAhead)) + command.Snowflake(u.serial%(1<<22)))
	e.server = s.Server
	e.due = made.Add(firstResponseLimit)
	e.lagged = u.conditions.Lag > 0
	e.changed = make(chan struct{})
	maps.Copy(interaction, object{"id": e.id, "token": token(u.serial), "type": e.kind, "application_id": ApplicationID, "version": 1})
	e.payload = interaction.encode()

	u.last = e
	u.exchanges[token(u.serial)] = e
	if old := token(u.serial - Remembered); u.exchanges[old] != nil && u.exchanges[old].snapshot().has(1) {
		delete(u.exchanges, old)
	}
	u.deliver(e)
	return Answer{from: e}
}

func (u userApp) deliver(e *exchange) {
	s := u.sessions[int(e.server>>22)%u.conditions.Shards]
	if s == nil {
		u.breach("cannot send %s: its shard has no session", e.what)
		return
	}
	s.dispatch("INTERACTION_CREATE", e.payload)
}

func token(serial int) string { return TokenPrefix + strconv.Itoa(serial) }
