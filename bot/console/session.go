package console

import (
	"context"
	"io"
	"strconv"
	"strings"
	"sync"
	"time"

	"bedside/bot/command"
)

const (
	// lineLimit is where the line editor stops taking keys, so a line this long may have been cut.
	lineLimit = 4096

	mistakeColour command.Colour = 0xE0A030
)

// A session is one run of the console.
type session struct {
	Config
	// screen guards all that follows, since a post can come at any time.
	screen sync.Mutex
	page   page
	out    io.Writer
	// flush writes out whatever out has buffered.
	flush func() error
	// echo is true where the lines were not typed on the screen, and must be shown.
	echo bool

	seat seat
	// channel is where everyone is typing. It is named as a seat is.
	channel seat
	buttons buttonRows
	// forms holds each seat's open form.
	forms map[seat]*command.Form
	// lastForm is nil unless a form is the last thing that the bot showed.
	lastForm *command.Form
	saved    savedNames
	lastID   command.Snowflake
	over     bool
}

func newSession(c Config) *session {
	return &session{Config: c, seat: gm, channel: firstChannel, forms: map[seat]*command.Form{}, saved: savedNames{}, flush: func() error { return nil }}
}

// run carries out one typed line, and draws its answer on the page.
func (s *session) run(ctx context.Context, line string) {
	// Joining script files leaves byte-order marks at the start of lines.
	who, text, err := cutSeat(strings.TrimPrefix(line, "\ufeff"), s.seat)
	text = strings.TrimSpace(text)
	if len(line) >= lineLimit {
		text = shorten(text)
		err = mistakef("That line is too long: keep it under %d bytes.", lineLimit)
	} else if text == "" || text[0] == '#' {
		return
	}
	if s.echo {
		s.page.line(who.prompt() + text)
	}
	if err == nil {
		err = s.obey(ctx, who, text)
	}
	if err != nil {
		s.page.notice(err.Error(), mistakeColour)
	}
	s.page.gap()
}

// obey carries out one of the console's own words, or else a slash command.
func (s *session) obey(ctx context.Context, who seat, text string) error {
	word, rest := cutWord(text)
	switch strings.ToLower(strings.TrimPrefix(word, "/")) {
	case "quit", "exit":
		s.over = true
		return nil
	case "as":
		next, err := seatNamed(rest)
		if err == nil {
			s.seat = next
		}
		return err
	case "in":
		next, err := seatNamed(strings.TrimPrefix(rest, "#"))
		if err != nil {
			return mistakef("A channel's name is up to 12 letters (a to z) and digits, starting with a letter, as in: in docks")
		}
		s.channel = next
		return nil
	case "press":
		return s.press(ctx, who, rest)
	case fillWord:
		return s.fill(ctx, who, rest)
	}
	if _, err := strconv.Atoi(text); err == nil {
		// A bare number answers a form just shown. A script cannot see the form, so its numbers always press buttons.
		if !s.echo && s.facesForm(who) {
			return s.fill(ctx, who, text)
		}
		return s.press(ctx, who, text)
	}

	spec, args, err := Parse(s.Commands, text)
	if err != nil && s.facesForm(who) && !strings.HasPrefix(text, "/") {
		return mistakef("To answer the form, start the line with %s.\n%s", fillWord, fillUsage(s.lastForm))
	}
	if err != nil {
		return err
	}
	request := command.Request{Path: spec.Path, Args: args, Names: seatsNamedIn(spec, args)}
	attachUpload(&request, spec, s.Folder)
	s.show(who, s.ask(ctx, who, request))
	return nil
}

func (s *session) press(ctx context.Context, who seat, which string) error {
	button, err := s.buttons.find(who, which)
	if err != nil {
		return err
	}
	s.show(who, s.ask(ctx, who, command.Request{Button: button.ID}))
	return nil
}

// ask sends a request from a seat.
func (s *session) ask(ctx context.Context, who seat, r command.Request) command.Reply {
	// Nanoseconds keep the id from matching an earlier run's, which the bot would take for a repeat.
	now := time.Now()
	s.lastID = max(s.lastID+1, command.SnowflakeAt(now)+command.Snowflake(now.Nanosecond()%int(time.Millisecond)))
	r.ID = s.lastID
	r.Server = command.Snowflake(everyone)
	r.Channel = command.Snowflake(s.channel)
	r.Caller = who.caller()
	r.Invite = func() string { return "(a terminal needs none)" }
	return s.Handle(ctx, r)
}

func (s *session) show(who seat, reply command.Reply) {
	if reply.Form != nil {
		s.open(who, *reply.Form)
		return
	}
	s.lastForm = nil
	for _, m := range reply.Messages {
		s.draw(who, m)
	}
}

func (s *session) draw(who seat, m command.Message) {
	s.page.card(m, who)
	for _, file := range m.Files {
		path, err := s.saved.save(s.Folder, file)
		if err != nil {
			s.page.notice("Could not save "+file.Name+": "+err.Error(), mistakeColour)
			continue
		}
		s.page.notice("Saved "+path, m.Colour)
	}
	s.page.buttons(m)
	s.buttons.add(m, who)
}
