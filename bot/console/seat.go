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
	seatName   = regexp.MustCompile(`^@?([A-Za-z][A-Za-z0-9]{0,11})$`)
	seatPrefix = regexp.MustCompile(`^\s*(@?[\pL\pN_-]+)\s*>\s*`)

	gm, _ = seatNamed("gm")
	// As in Discord, the server's id is also that of the role that everyone holds.
	everyone, _     = seatNamed("everyone")
	firstChannel, _ = seatNamed("table")
)

func seatNamed(name string) (seat, error) {
	match := seatName.FindStringSubmatch(name)
	if match == nil {
		return 0, mistakef("A seat's name is up to 12 letters (a to z) and digits, starting with a letter, as in: as ana")
	}
	id, err := strconv.ParseUint(match[1], nameBase, 64)
	return seat(id), err
}

func (s seat) String() string { return strconv.FormatUint(uint64(s), nameBase) }

func (s seat) prompt() string { return s.String() + "> " }

// caller gives each seat one role, of its own name, so that roles can be tried too.
func (s seat) caller() command.Caller {
	id := command.Snowflake(s)
	return command.Caller{User: id, Name: s.String(), Roles: []command.Snowflake{id}, Manager: s == gm}
}

// cutSeat takes a leading "ana>" off a line. Without one, the line is the usual seat's.
func cutSeat(line string, usual seat) (who seat, rest string, err error) {
	match := seatPrefix.FindStringSubmatch(line)
	if match == nil {
		return usual, line, nil
	}
	who, err = seatNamed(match[1])
	if err != nil {
		return usual, line, err
	}
	return who, line[len(match[0]):], nil
}

// seatsNamedIn gives the names of the users in a command's options.
func seatsNamedIn(spec command.Spec, args command.Args) map[command.Snowflake]string {
	names := map[command.Snowflake]string{}
	for _, option := range spec.Options {
		if option.Kind != command.User && option.Kind != command.UserOrRole {
			continue
		}
		if id, err := strconv.ParseUint(args[option.Name], 10, 64); err == nil {
			names[command.Snowflake(id)] = seat(id).String()
		}
	}
	return names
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
