package card

import (
	"strconv"
	"strings"

	"bedside/bot/command"
	"bedside/rules"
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
	conditionLooks = [...]look{
		rules.Dead:            {"💀", 0x3B3B44},
		rules.InComa:          {"💤", 0x6C5CE7},
		rules.BleedingOut:     {"🩸", 0xC1121F},
		rules.InExtendedShock: {"🥶", 0x4A6FA5},
		rules.Unconscious:     {"😵", 0x9B59B6},
		rules.BrieflyAwake:    {"⏳", 0xE9C46A},
		rules.Incapacitated:   {"🤕", 0xE76F51},
		rules.Stunned:         {"💫", 0xF4A261},
		rules.Awake:           {"🙂", 0x52B788},
	}
)

const (
	noticeColour  command.Colour = 0x5865F2
	refusalColour command.Colour = 0xE0A030
)

func (l look) card(title string) command.Message {
	return command.Message{Title: l.symbol + " " + title, Colour: l.colour}
}

// Notice is a card about no one character. Its title begins with its symbol.
func Notice(title string, lines ...string) command.Message {
	return command.Message{Title: title, Body: strings.Join(lines, "\n"), Colour: noticeColour}
}

// Refusal is the private card that says why nothing was done.
func Refusal(text string) command.Message {
	return command.Message{Private: true, Body: "✋ " + text, Colour: refusalColour}
}

// Fault is the private card for a fault of the bot's own.
func Fault(text string) command.Message {
	return command.Message{Private: true, Title: "⚠️ Something went wrong", Body: text, Colour: resultLooks[nwod.DramaticFailure].colour}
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
