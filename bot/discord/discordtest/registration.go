package discordtest

import (
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

type optionType int

const (
	subcommandOption  optionType = 1
	groupOption       optionType = 2
	stringOption      optionType = 3
	integerOption     optionType = 4
	booleanOption     optionType = 5
	userOption        optionType = 6
	mentionableOption optionType = 9
	attachmentOption  optionType = 11
)

// A definition is a registered command, subcommand or option.
type definition struct {
	Type         optionType   `json:"type"`
	Name         string       `json:"name"`
	Description  string       `json:"description"`
	Options      []definition `json:"options"`
	Required     bool         `json:"required"`
	Autocomplete bool         `json:"autocomplete"`
	Choices      []choice     `json:"choices"`
	MinValue     *int         `json:"min_value"`
	MaxValue     *int         `json:"max_value"`
	MaxLength    *int         `json:"max_length"`
	Handler      int          `json:"handler,omitzero"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

var legalName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$`)

// launch is the Entry Point command that Discord makes for an application with an Activity.
var launch = definition{Type: 4, Name: "launch", Description: "Launch an activity", Handler: 2}

func (c definition) launches() bool {
	return c.Type == launch.Type && c.Name == launch.Name && c.Handler == launch.Handler
}

func (a restAPI) serveCommands(w http.ResponseWriter, _ *http.Request) {
	a.mu.Lock()
	commands := slices.Clone(a.commands)
	a.mu.Unlock()
	if a.Conditions().EntryPoint {
		commands = append(commands, launch)
	}
	_ = json.MarshalWrite(w, commands) // The bot may have hung up.
}

func (a restAPI) serveRegistration(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // The bot gave up part-way.
	}
	var commands []definition
	b := breaches{json.Unmarshal(body, &commands)}
	b.require(r.Header.Get("Content-Type") == "application/json", "the body is not marked as JSON")
	b.require(commands != nil, "the commands are not a list")
	if a.Conditions().EntryPoint && !slices.ContainsFunc(commands, definition.launches) {
		respond(w, http.StatusBadRequest, object{"code": 50240, "message": "The Entry Point command cannot be removed in a bulk update"})
		return
	}
	commands = slices.DeleteFunc(commands, definition.launches)
	b.siblings(commands, 100)
	for _, c := range commands {
		b.count("characters in /"+c.Name, b.definition(c), 0, 8000)
	}
	if err := errors.Join(b...); err != nil {
		a.breach("registration: %v", err)
		reject(w, err)
		return
	}
	a.mu.Lock()
	a.commands = commands
	a.mu.Unlock()
	_, _ = w.Write(body)
}

func (b *breaches) siblings(all []definition, most int) {
	b.count("commands or options side by side", len(all), 0, most)
	for i, o := range all {
		_, repeated := find(all[:i], o.Name)
		b.require(!repeated, o.Name+" is declared twice")
		b.require(i == 0 || all[i-1].Required || !o.Required, o.Name+" is required, but follows an optional one")
		b.require((o.Type <= groupOption) == (all[0].Type <= groupOption), o.Name+" mixes subcommands with options")
	}
}

// definition checks o and all below it, and returns how many characters they hold.
func (b *breaches) definition(o definition) int {
	b.require(legalName.MatchString(o.Name), o.Name+" is not a legal name")
	b.require(!o.Autocomplete || len(o.Choices) == 0, o.Name+" has both choices and autocomplete")
	b.require(o.Type == stringOption || len(o.Choices) == 0, o.Name+" has text for choices, but is no string")
	b.require(o.Type == integerOption || o.MinValue == nil && o.MaxValue == nil, o.Name+" has a range, but is no number")
	if o.MaxLength != nil {
		b.require(o.Type == stringOption, o.Name+" has a length, but is no string")
		b.count("max_length of "+o.Name, *o.MaxLength, 1, 6000)
	}
	b.siblings(o.Options, 25)
	size := len([]rune(o.Name)) + b.text("description of "+o.Name, o.Description, 1, 100) + b.choices(o.Choices)
	for _, child := range o.Options {
		size += b.definition(child)
	}
	return size
}

func (b *breaches) choices(all []choice) (size int) {
	b.count("choices", len(all), 0, 25)
	for _, c := range all {
		size += b.text("choice name", c.Name, 1, 100) + b.text("choice value", c.Value, 0, 100)
	}
	return size
}

func find(among []definition, name string) (definition, bool) {
	i := slices.IndexFunc(among, func(o definition) bool { return o.Name == name })
	if i < 0 {
		return definition{}, false
	}
	return among[i], true
}

// lookUp returns the command that a path names, and then its subcommands.
func (u userApp) lookUp(path string) ([]definition, error) {
	u.mu.Lock()
	among := u.commands
	u.mu.Unlock()
	var chain []definition
	for word := range strings.SplitSeq(path, " ") {
		found, ok := find(among, word)
		if !ok || found.Type > groupOption {
			return nil, errors.New("no such command is registered")
		}
		chain = append(chain, found)
		among = found.Options
	}
	if len(among) > 0 && among[0].Type <= groupOption {
		return nil, errors.New("it needs a subcommand")
	}
	return chain, nil
}
