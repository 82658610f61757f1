package card

import (
	"fmt"
	"strings"

	"bedside/bot/command"
	"bedside/store"
)

// A style is the place where a line will be read. It decides whether the line has markdown, and
// whether a roll shows its sums or only its dice.
type style uint8

const (
	onActionCard style = iota
	inTimeline
	inTimelineFile
	inHistory
	inHistoryFile
)

func (s style) inFile() bool { return s == inTimelineFile || s == inHistoryFile }

func (s style) showsSums() bool { return s != inHistory && s != inHistoryFile }

// text makes users' text safe. In a file, it must hold no tab, new line or control code.
func (s style) text(text string) string {
	if !s.inFile() {
		return Escape(text)
	}
	return strings.Map(func(r rune) rune {
		if command.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// strong emphasises words that are already safe.
func (s style) strong(words string) string {
	if s.inFile() {
		return words
	}
	return "**" + words + "**"
}

func (s style) name(name string) string { return s.strong(s.text(name)) }

func (s style) person(account store.Account) string {
	if s.inFile() && account.User != 0 {
		return join(", ", s.text(account.Name), fmt.Sprintf("user %d", account.User))
	}
	return Person(account)
}

func (s style) role(role store.RoleID) string {
	if s.inFile() {
		return fmt.Sprintf("role %d", role)
	}
	return MentionRole(role)
}

func (s style) channel(id store.ChannelID) string {
	if s.inFile() {
		return fmt.Sprintf("channel %d", id)
	}
	return MentionChannel(id)
}

// result adds the symbol in a timeline, whose many rolls should be told apart at a glance.
func (s style) result(r result) string {
	if s == inTimeline {
		return r.symbol + " " + s.strong(r.name)
	}
	return s.strong(r.name)
}

// lines puts one line under another, except in a file, where each event has a single line.
func (s style) lines(first, second string) string {
	if s.inFile() {
		return first + "; " + second
	}
	return first + "\n" + second
}

// roll lays out a roll: the sum that gave its pool or target, its dice, and what they came to.
func (s style) roll(sum, dice, cameTo string) string {
	if s.inFile() {
		return sum + "; rolled " + dice + " → " + cameTo
	}
	return sum + "\n🎲 " + dice + " → " + cameTo
}
