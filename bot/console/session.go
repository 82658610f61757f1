package console

import (
	"context"
	"path/filepath"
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
	// echo is true where the lines were not typed on the screen, and must be shown.
	echo bool

	seat seat
	// channel is where everyone is typing. It is named as a seat is.
	channel seat
	// offers holds the buttons of the latest cards, oldest first.
	offers []offer
	// forms holds each seat's open form.
	forms map[seat]*command.Form
	// facingForm is the seat whose form is the last thing that the bot showed, or 0.
	facingForm seat
	// namesTried counts how often each file name has been tried, so that the next file gets the next number.
	namesTried map[string]int
	lastID     command.Snowflake
	over       bool
}

func newSession(c Config) *session {
	return &session{Config: c, seat: gm, channel: firstChannel, forms: map[seat]*command.Form{}, namesTried: map[string]int{}}
}

// run carries out one typed line, and draws its answer on the page.
func (s *session) run(ctx context.Context, line string) {
	// Joining script files leaves byte-order marks at the start of lines.
	who, text, err := cutSeat(strings.TrimPrefix(line, "\ufeff"), s.seat)
	text = strings.TrimSpace(text)
	if len(line) >= lineLimit {
		text = command.Cut(text, longestQuote)
		err = mistakef("That line is too long: keep it under %d bytes.", lineLimit)
	} else if text == "" || text[0] == '#' {
		return
	}
	if s.echo {
		s.page.rows("", plain(who.prompt()+text))
	}
	if err == nil {
		err = s.obey(ctx, who, text)
	}
	if err != nil {
		s.page.notice(err.Error(), mistakeColour)
	}
	s.page.text.WriteByte('\n')
}

// obey carries out one of the console's own words, or else a slash command.
func (s *session) obey(ctx context.Context, who seat, text string) error {
	word, rest := cutWord(text)
	switch strings.ToLower(strings.TrimPrefix(word, "/")) {
	case "quit", "exit":
		s.over = true
		return nil
	case "as":
		return s.seat.become(rest)
	case "in":
		return s.channel.become(rest)
	case "press":
		return s.press(ctx, who, rest)
	case fillWord:
		return s.fill(ctx, who, rest)
	}
	if _, err := strconv.Atoi(text); err == nil {
		// A bare number answers a form just shown. A script cannot see the form, so its numbers always press buttons.
		if !s.echo && s.facingForm == who {
			return s.fill(ctx, who, text)
		}
		return s.press(ctx, who, text)
	}

	spec, args, err := Parse(s.Commands, text)
	if err != nil && s.facingForm == who && !strings.HasPrefix(text, "/") {
		return mistakef("To answer the form, start the line with %s.\n%s", fillWord, fillUsage(s.forms[who]))
	}
	if err != nil {
		return err
	}
	request := command.Request{Path: spec.Path, Args: args, Names: map[command.Snowflake]string{}}
	for _, option := range spec.Options {
		if option.Kind == command.Upload && args.Has(option) {
			request.Download = s.upload(args.Text(option))
			args[option.Name] = filepath.Base(args.Text(option))
		}
		if takesUser(option) {
			if id, isRole := args.Account(option); id != 0 && !isRole {
				request.Names[id] = seat(id).String()
			}
		}
	}
	s.show(who, s.ask(ctx, who, request))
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
	// Each seat has one role, of its own name, so that roles can be tried too.
	id := command.Snowflake(who)
	r.Caller = command.Caller{User: id, Name: who.String(), Roles: []command.Snowflake{id}, Manager: who == gm}
	r.Invite = func() string { return "(a terminal needs none)" }
	return s.Handle(ctx, r)
}

// show draws a reply, or opens its form.
func (s *session) show(who seat, reply command.Reply) {
	if reply.Form != nil {
		s.open(who, *reply.Form)
		return
	}
	s.facingForm = 0
	for _, m := range reply.Messages {
		s.draw(who, m)
	}
}

// draw puts a message on the page, saves its files and remembers its buttons.
func (s *session) draw(who seat, m command.Message) {
	s.page.card(m, who)
	for _, file := range m.Files {
		path, err := s.save(file)
		if err != nil {
			s.page.notice("Could not save "+file.Name+": "+err.Error(), mistakeColour)
			continue
		}
		s.page.notice("Saved "+path, m.Colour)
	}
	s.page.buttons(m)
	if hasButtons(m) {
		s.offers = append(s.offers[max(0, len(s.offers)-keptOffers):], offer{m.Buttons, who, m.Private})
	}
}
