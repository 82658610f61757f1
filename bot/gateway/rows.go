package gateway

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

const buttonsInRow = 5

var buttonStyles = map[command.Tone]discordgo.ButtonStyle{
	command.Plain:   discordgo.SecondaryButton,
	command.Primary: discordgo.PrimaryButton,
	command.Danger:  discordgo.DangerButton,
}

// A row holds buttons, or one menu.
type row struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []component             `json:"components"`
}

// A component is a button, with Style and Label, or a menu, with Prompt and Items.
type component struct {
	Type   discordgo.ComponentType `json:"type"`
	ID     string                  `json:"custom_id"`
	Style  discordgo.ButtonStyle   `json:"style,omitzero"`
	Label  string                  `json:"label,omitzero"`
	Prompt string                  `json:"placeholder,omitzero"`
	Items  []menuItem              `json:"options,omitzero"`
}

type menuItem struct {
	Label string `json:"label"`
	ID    string `json:"value"`
}

func rowsOf(m command.Message) []row {
	var rows []row
	for buttons := range slices.Chunk(m.Buttons, buttonsInRow) {
		components := make([]component, len(buttons))
		for i, b := range buttons {
			components[i] = component{Type: discordgo.ButtonComponent, ID: b.ID, Style: buttonStyles[b.Tone], Label: b.Label}
		}
		rows = append(rows, row{discordgo.ActionsRowComponent, components})
	}
	for i, menu := range m.Menus {
		c := component{Type: discordgo.SelectMenuComponent, ID: menuID(i, m.Buttons), Prompt: menu.Prompt}
		for _, item := range menu.Items {
			c.Items = append(c.Items, menuItem{Label: item.Label, ID: item.ID})
		}
		rows = append(rows, row{discordgo.ActionsRowComponent, []component{c}})
	}
	return rows
}

// menuID gives a menu an id that no button has, since Discord refuses a message with two ids alike.
func menuID(index int, buttons []command.Button) string {
	id := "menu" + strconv.Itoa(index)
	for slices.ContainsFunc(buttons, func(b command.Button) bool { return b.ID == id }) {
		id += "+"
	}
	return id
}
