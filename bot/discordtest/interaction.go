package discordtest

import (
	"maps"
	"strconv"
	"time"

	"bedside/bot/command"
)

type interactionType int

const (
	slashCommand interactionType = 2
	buttonPress  interactionType = 3
	autocomplete interactionType = 4

	// TokenPrefix starts every interaction's token, so that a test can look for one in a log.
	TokenPrefix = "interaction-token-"
	// Remembered is how many answered interactions still take a follow-up. The rest are
	// forgotten, so that a long run stays small.
	Remembered = 1024
)

// Command uses a slash command, and returns at the bot's first real message.
func (d *Discord) Command(s Seat, path string, args command.Args) Answer {
	d.tb.Helper()
	return d.Await(d.Start(s, path, args), 1)
}

// Start uses a slash command and waits for nothing. [Discord.Await] gives what came of it.
func (d *Discord) Start(s Seat, path string, args command.Args) Answer {
	return d.typed(s, slashCommand, path, args, "")
}

// Complete asks for the choices of the option named by focus.
func (d *Discord) Complete(s Seat, path string, args command.Args, focus string) Answer {
	d.tb.Helper()
	withFocus := command.Args{focus: ""}
	maps.Copy(withFocus, args)
	return d.Await(d.typed(s, autocomplete, path, withFocus, focus), 1)
}

// Press presses a button of a message. The id need not be on it, so that a stale one can be tried.
func (d *Discord) Press(s Seat, on command.Message, buttonID string) Answer {
	d.tb.Helper()
	pressed := object{
		"id": "1", "flags": 0, "author": user(ApplicationID),
		"embeds":     []object{{"title": on.Title, "description": on.Body}},
		"components": []object{{"type": rowComponent, "components": []object{{"type": buttonComponent, "style": 2, "custom_id": buttonID}}}},
	}
	if on.Private {
		pressed["flags"] = ephemeralFlag
	}
	return d.Await(d.send(s, &exchange{what: "button " + buttonID, kind: buttonPress, onPrivate: on.Private}, object{
		"message": pressed, "data": object{"component_type": buttonComponent, "custom_id": buttonID},
	}), 1)
}

// Redeliver sends the last interaction again. A second answer to it is refused, as Discord
// would refuse it, and does not fail the test.
func (d *Discord) Redeliver() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.last.redelivered.Store(true)
	d.deliver(d.last)
}

func (d *Discord) typed(s Seat, kind interactionType, path string, args command.Args, focus string) Answer {
	data, err := d.commandData(path, args, focus)
	if err != nil {
		d.breach("cannot send /%s: %v", path, err)
		return Answer{}
	}
	return d.send(s, &exchange{what: "/" + path, kind: kind}, object{"data": data})
}

func (d *Discord) send(s Seat, e *exchange, interaction object) Answer {
	s.describe(interaction)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.serial++
	made := time.Now().Add(-d.conditions.Lag)
	e.id = decimal(command.SnowflakeAt(made.Add(d.conditions.ClockAhead)) + command.Snowflake(d.serial%(1<<22)))
	e.server, e.due, e.lagged = s.Server, made.Add(firstResponseLimit), d.conditions.Lag > 0
	e.changed = make(chan struct{})
	maps.Copy(interaction, object{"id": e.id, "token": token(d.serial), "type": e.kind, "application_id": ApplicationID, "version": 1})
	e.payload = interaction.encode()

	d.last, d.exchanges[token(d.serial)] = e, e
	if old := token(d.serial - Remembered); d.exchanges[old] != nil && d.exchanges[old].snapshot().has(1) {
		delete(d.exchanges, old)
	}
	d.deliver(e)
	return Answer{from: e}
}

func (d *Discord) deliver(e *exchange) {
	s := d.sessions[int(e.server>>22)%d.conditions.Shards]
	if s == nil {
		d.breach("cannot send %s: its shard has no session", e.what)
		return
	}
	s.dispatch("INTERACTION_CREATE", e.payload)
}

func token(serial int) string { return TokenPrefix + strconv.Itoa(serial) }
