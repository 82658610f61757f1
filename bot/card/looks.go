package card

import (
	"strconv"
	"strings"

	"bedside/bot/command"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// A look is a card's symbol and colour.
type look struct {
	symbol string
	colour command.Colour
}

var (
	resultLooks = [...]look{
		nwod.DramaticFailure:    {"💥", 0xD7263D},
		nwod.Failure:            {"❌", 0x8A8F98},
		nwod.Success:            {"✅", 0x2EB872},
		nwod.ExceptionalSuccess: {"🌟", 0xF2C14E},
	}
	gradeLooks = [...]look{
		sohl.CriticalFailure: {"⛔", 0xA4133C},
		sohl.MarginalFailure: {"🔻", 0xE8833A},
		sohl.MarginalSuccess: {"🔼", 0x3E92CC},
		sohl.CriticalSuccess: {"💎", 0x2EC4B6},
	}
)

const noticeColour command.Colour = 0x5865F2

// card starts one whose content follows the symbol.
func (l look) card(content string) command.Message {
	return command.Message{Content: l.symbol + " " + content, Colour: l.colour}
}

// Notice is a message about no one character. Its content begins with its symbol, and with no
// lines it has no card.
func Notice(content string, lines ...string) command.Message {
	return command.Message{Content: content, Body: strings.Join(lines, "\n"), Colour: noticeColour}
}

// Refusal is the private message that says why nothing was done.
func Refusal(text string) command.Message {
	return command.Message{Private: true, Content: "✋ " + text}
}

// Fault is the private message for a fault of the bot's own.
func Fault(text string) command.Message {
	return command.Message{Private: true, Content: "⚠️ **Something went wrong.** " + text}
}

var boxGlyphs = strings.NewReplacer("*", "■", "X", "☒", "/", "◩", ".", "☐")

func boxes(t nwod.Track) string { return boxGlyphs.Replace(t.String()) }

// wounds puts a track into words, worst first and leaving out zeros.
func wounds(t nwod.Track) string {
	var parts []string
	for kind := nwod.Aggravated; kind > nwod.NoDamage; kind-- {
		if n := t.Count(kind); n > 0 {
			parts = append(parts, strconv.Itoa(n)+" "+kind.String())
		}
	}
	if parts == nil {
		return "unhurt"
	}
	return strings.Join(parts, ", ")
}

// gauge draws a Healing Rate between death, empty, and recovery, full.
func gauge(hr sohl.HR) string {
	filled := int(min(max(hr, 0), sohl.RecoveryHR))
	return strings.Repeat("▰", filled) + strings.Repeat("▱", int(sohl.RecoveryHR)-filled)
}
