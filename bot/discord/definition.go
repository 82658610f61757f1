package discord

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

const (
	maxDescription = 100
	// inServers is the value for both "contexts" and "integration_types" that rules out DMs and user installs.
	inServers = 0
)

type optionType = discordgo.ApplicationCommandOptionType

var optionTypes = map[command.Kind]optionType{
	command.Text:       discordgo.ApplicationCommandOptionString,
	command.Integer:    discordgo.ApplicationCommandOptionInteger,
	command.Boolean:    discordgo.ApplicationCommandOptionBoolean,
	command.User:       discordgo.ApplicationCommandOptionUser,
	command.UserOrRole: discordgo.ApplicationCommandOptionMentionable,
	command.Upload:     discordgo.ApplicationCommandOptionAttachment,
}

// A definition is a command, a subcommand or an option. discordgo's own types drop a maximum of 0.
type definition struct {
	Type             optionType   `json:"type,omitzero"`
	Name             string       `json:"name"`
	Description      string       `json:"description"`
	Contexts         []int        `json:"contexts,omitempty"`
	IntegrationTypes []int        `json:"integration_types,omitempty"`
	Options          []definition `json:"options,omitempty"`
	Required         bool         `json:"required,omitzero"`
	Autocomplete     bool         `json:"autocomplete,omitzero"`
	Choices          []choice     `json:"choices,omitempty"`
	MinValue         *int         `json:"min_value,omitzero"`
	MaxValue         *int         `json:"max_value,omitzero"`
	MaxLength        int          `json:"max_length,omitzero"`
}

func define(specs []command.Spec) []definition {
	var commands []definition
	for _, spec := range specs {
		name, sub, nested := strings.Cut(spec.Path, " ")
		i := slices.IndexFunc(commands, func(c definition) bool { return c.Name == name })
		if i < 0 {
			i = len(commands)
			commands = append(commands, definition{Name: name, Contexts: []int{inServers}, IntegrationTypes: []int{inServers}})
		}
		c := &commands[i]
		if !nested {
			c.Description = spec.Help
			c.Options = defineOptions(spec.Options)
			continue
		}
		c.Options = append(c.Options, definition{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub, Description: spec.Help, Options: defineOptions(spec.Options),
		})
		c.Description = describeParent(c.Options)
	}
	return commands
}

// describeParent lists subcommands, since Discord requires a description of their parent too.
func describeParent(subcommands []definition) string {
	names := make([]string, len(subcommands))
	for i, sub := range subcommands {
		names[i] = sub.Name
	}
	return fmt.Sprintf("%.*s", maxDescription, strings.Join(names, ", "))
}

func defineOptions(options []command.Option) []definition {
	defined := make([]definition, len(options))
	for i, o := range options {
		d := definition{
			Type: optionTypes[o.Kind], Name: o.Name, Description: o.Help, Required: o.Required,
			Autocomplete: o.Completes != command.Nothing, Choices: choices(o.Choices),
		}
		switch {
		case o.Kind == command.Integer:
			d.MinValue = &o.Min
			d.MaxValue = &o.Max
		case o.Kind == command.Text && len(o.Choices) == 0:
			d.MaxLength = o.Max
		}
		defined[i] = d
	}
	return defined
}
