package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

const buttonsInRow = 5

var buttonStyles = []discordgo.ButtonStyle{
	command.Plain:   discordgo.SecondaryButton,
	command.Primary: discordgo.PrimaryButton,
	command.Danger:  discordgo.DangerButton,
}

type row struct {
	Type    discordgo.ComponentType `json:"type"`
	Buttons []button                `json:"components"`
}

type button struct {
	Type  discordgo.ComponentType `json:"type"`
	ID    string                  `json:"custom_id"`
	Style discordgo.ButtonStyle   `json:"style"`
	Label string                  `json:"label"`
}

func rowsOf(all []command.Button) []row {
	var rows []row
	for chunk := range slices.Chunk(all, buttonsInRow) {
		buttons := make([]button, len(chunk))
		for i, b := range chunk {
			buttons[i] = button{Type: discordgo.ButtonComponent, ID: b.ID, Style: buttonStyles[b.Tone], Label: b.Label}
		}
		rows = append(rows, row{discordgo.ActionsRowComponent, buttons})
	}
	return rows
}

// buttonsIn is the reverse of rowsOf.
func buttonsIn(rows []row) (all []command.Button) {
	for _, r := range rows {
		for _, b := range r.Buttons {
			tone := max(0, slices.Index(buttonStyles, b.Style))
			all = append(all, command.Button{Label: b.Label, ID: b.ID, Tone: command.Tone(tone)})
		}
	}
	return all
}
