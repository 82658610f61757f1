package discord

import (
	"context"
	"net/http"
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

// define gives the commands as Discord takes them, with each subcommand under its parent.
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
		// Discord requires a description of the parent too, so that lists its subcommands.
		c.Description = command.Cut(strings.TrimPrefix(c.Description+", "+sub, ", "), maxDescription)
	}
	return commands
}

func defineOptions(options []command.Option) (defined []definition) {
	for _, o := range options {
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
		defined = append(defined, d)
	}
	return defined
}

// entryPoint is the type of the command that launches an Activity.
const entryPoint = 4.0

// register replaces every command at once. Sending the same ones at each start costs no quota.
// Discord refuses a list that would remove an Entry Point command, so that one is sent back as it is.
func (r *rest) register(ctx context.Context, application string, specs []command.Spec) error {
	path := "/applications/" + application + "/commands"
	var commands []any
	for _, d := range define(specs) {
		commands = append(commands, d)
	}
	err := r.ask(ctx, http.MethodPut, path, commands, new([]struct{}))
	if refusalIn(err).Code != codeEntryPoint {
		return err
	}
	var registered []object
	if err := r.ask(ctx, http.MethodGet, path+"?with_localizations=true", nil, &registered); err != nil {
		return err
	}
	for _, c := range registered {
		if c["type"] == entryPoint {
			return r.ask(ctx, http.MethodPut, path, append(commands, c), nil)
		}
	}
	return err
}
