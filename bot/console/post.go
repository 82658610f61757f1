package console

import (
	"context"

	"bedside/bot/command"
)

// Reaches is true only of the terminal's own server, so that Discord's servers' clocks and posts are left alone.
func (s *session) Reaches(server command.Snowflake) bool { return seat(server) == everyone }

// Post prints a message between two lines' answers. Its buttons can be pressed from any seat.
func (s *session) Post(_ context.Context, channel, nonce command.Snowflake, m command.Message) (command.Snowflake, error) {
	return nonce, s.announce("(posted in #"+seat(channel).String()+")", m)
}

// Edit prints the board again, since what has scrolled by cannot be changed.
func (s *session) Edit(_ context.Context, _, _ command.Snowflake, m command.Message) error {
	return s.announce("(the board now reads)", m)
}

// Pin has nothing to do in a terminal.
func (s *session) Pin(context.Context, command.Snowflake, command.Snowflake) error { return nil }

// Delete says that the board is gone.
func (s *session) Delete(context.Context, command.Snowflake, command.Snowflake) error {
	return s.announce("(the board is taken down)", command.Message{})
}

// announce prints a message that answers no line, under a heading.
func (s *session) announce(heading string, m command.Message) error {
	return s.print(func() {
		s.page.rows("", s.page.styled(faint, heading))
		s.draw(s.seat, m)
		s.page.text.WriteByte('\n')
	})
}
