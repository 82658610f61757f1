package console

import (
	"regexp"
	"strconv"
	"strings"

	"bedside/bot/command"
)

// A seat is one person at the table. Its id is its name read as a number in base 36, so
// that a stored id gives the name back in any later run.
type seat command.Snowflake

const nameBase = 36

var (
	// Twelve digits of base 36 are the most that fit in an id.
	seatName   = regexp.MustCompile(`^[@#]?([A-Za-z][A-Za-z0-9]{0,11})$`)
	seatPrefix = regexp.MustCompile(`^\s*(@?[\pL\pN_-]+)\s*>\s*`)

	gm, _ = seatNamed("gm")
	// As in Discord, the server's id is also that of the role that everyone holds.
	everyone, _     = seatNamed("everyone")
	firstChannel, _ = seatNamed("table")
)

// seatNamed reads the name of a seat or a channel.
func seatNamed(name string) (seat, error) {
	match := seatName.FindStringSubmatch(name)
	if match == nil {
		return 0, mistakef("A seat's or channel's name is up to 12 letters (a to z) and digits, starting with a letter, as in: as ana")
	}
	id, err := strconv.ParseUint(match[1], nameBase, 64)
	return seat(id), err
}

// become changes s to the seat or channel of that name. A bad name leaves it as it is.
func (s *seat) become(name string) error {
	next, err := seatNamed(name)
	if err == nil {
		*s = next
	}
	return err
}

func (s seat) String() string { return strconv.FormatUint(uint64(s), nameBase) }

func (s seat) prompt() string { return s.String() + "> " }

// cutSeat takes a leading "ana>" off a line. Without one, the line is the usual seat's.
func cutSeat(line string, usual seat) (who seat, rest string, err error) {
	match := seatPrefix.FindStringSubmatch(line)
	if match == nil {
		return usual, line, nil
	}
	if err := usual.become(match[1]); err != nil {
		return usual, line, err
	}
	return usual, line[len(match[0]):], nil
}

// mentionID turns "@ana" or the role "@&ana" into an id as [command.Args] holds it.
// Anything else is left for the bot to refuse.
func mentionID(value string) string {
	name, role := strings.CutPrefix(value, "@"+command.RolePrefix)
	who, err := seatNamed(name)
	if err != nil {
		return value
	}
	id := strconv.FormatUint(uint64(who), 10)
	if role || who == everyone {
		return command.RolePrefix + id
	}
	return id
}
