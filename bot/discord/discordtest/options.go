package discordtest

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"bedside/bot/command"
)

// Signature is the query without which no attachment is served.
const Signature = "ex=65d903de&is=65c68ede&hm=2481f30dd67f503f&"

type upload struct {
	name string
	data []byte
}

// Upload stores a file, and returns the value to give an attachment option.
func (d *Discord) Upload(name string, data []byte) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	id := strconv.Itoa(len(d.uploads) + 1)
	d.uploads[id] = upload{name, data}
	return id
}

func (d *Discord) upload(id string) upload {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.uploads[id]
}

func (a restAPI) serveUpload(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "" {
		a.breach("the bot's token was sent to the CDN")
	}
	file := a.upload(r.PathValue("id"))
	if file.name == "" || r.URL.RawQuery != Signature {
		http.Error(w, "This content is no longer available.", http.StatusNotFound)
		return
	}
	_, _ = w.Write(file.data) // The bot stops reading a file that is too large.
}

// commandData encodes a command by its registered types. Unlike Discord's client it checks no
// range, choice or required option, so that the bot's own checks can be reached.
func (u userApp) commandData(server command.Snowflake, path string, args command.Args, focus string) (object, error) {
	chain, err := u.lookUp(path)
	if err != nil {
		return nil, err
	}
	var options []object
	resolved := map[string]object{}
	for name, text := range args {
		o, ok := find(chain[len(chain)-1].Options, name)
		if !ok || name == focus && !o.Autocomplete {
			return nil, fmt.Errorf("%s is not registered for this use", name)
		}
		option := object{"name": name, "type": o.Type, "value": text}
		if name == focus {
			option["focused"] = true // Whatever its type, it comes as the text so far.
		} else {
			option["value"], err = u.value(server, o.Type, text, resolved)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		options = append(options, option)
	}
	for _, sub := range slices.Backward(chain[1:]) {
		options = []object{{"name": sub.Name, "type": sub.Type, "options": options}}
	}
	data := object{"id": "1", "type": 1, "name": chain[0].Name}
	if len(options) > 0 {
		data["options"] = options
	}
	if len(resolved) > 0 {
		data["resolved"] = resolved
	}
	return data, nil
}

func (u userApp) value(server command.Snowflake, kind optionType, text string, resolved map[string]object) (any, error) {
	resolve := func(kind, id string, to object) string {
		if resolved[kind] == nil {
			resolved[kind] = object{}
		}
		resolved[kind][id] = to
		return id
	}
	switch kind {
	case integerOption:
		return strconv.ParseInt(text, 10, 64)
	case booleanOption:
		return strconv.ParseBool(text)
	case userOption, mentionableOption:
		if id, isRole := strings.CutPrefix(text, command.RolePrefix); isRole {
			return resolve("roles", id, object{"id": id, "name": "role" + id, "permissions": "0"}), nil
		}
		if server != 0 {
			resolve("members", text, member(u.nickname(server, text), nil, 0))
		}
		return resolve("users", text, user(text)), nil
	case attachmentOption:
		file := u.upload(text)
		return resolve("attachments", text, object{
			"id": text, "filename": file.name, "size": len(file.data), "url": u.server.URL + "/attachments/" + text + "?" + Signature,
		}), nil
	default:
		return text, nil
	}
}
