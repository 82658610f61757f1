package discordtest

import (
	"errors"
	"path"
	"slices"
	"strings"

	"bedside/bot/command"
)

var imageTypes = []string{".jpg", ".jpeg", ".png", ".webp", ".gif"}

func (m message) check(files []command.File) breaches {
	var b breaches
	mentions := m.AllowedMentions
	b.require(mentions.Parse != nil && len(mentions.Parse)+len(mentions.Users)+len(mentions.Roles) == 0,
		`the message could ping: allowed_mentions is not {"parse":[]}`)
	b.require(strings.TrimSpace(m.content()) != "" || len(m.Embeds)+len(files) > 0, "the message is empty")
	b.text("content", m.content(), 0, 2000)
	b.count("embeds", len(m.Embeds), 0, 10)
	size := 0
	for _, e := range m.Embeds {
		size += b.embed(e, files)
	}
	b.count("characters in embeds", size, 0, 6000)
	b.rows(m.Components)
	b.count("files", len(files), 0, 10)
	for _, f := range files {
		b.count("bytes in "+f.Name, len(f.Data), 0, 10<<20)
	}
	for _, a := range m.Attachments {
		b.count("id of attachment "+a.Filename, a.ID, 0, len(files)-1)
		b.text("alt text", a.Description, 0, 1024)
	}
	b.require(len(m.Attachments) == len(files), "a file is not listed among the attachments, so an edit would drop it")
	return b
}

// embed checks e, and returns how many characters it holds.
func (b *breaches) embed(e embed, files []command.File) int {
	size := b.text("title", e.Title, 0, 256) + b.text("description", e.Description, 0, 4096) + b.text("footer", e.Footer.Text, 0, 2048)
	b.count("colour", e.Colour, 0, 0xFFFFFF)
	b.count("fields", len(e.Fields), 0, 25)
	for _, f := range e.Fields {
		size += b.text("field name", strings.TrimSpace(f.Name), 1, 256) + b.text("field value", strings.TrimSpace(f.Value), 1, 1024)
	}
	b.require(size > 0 || e.Image.URL != "", "an embed is empty")
	b.require(e.Image.URL == "" || slices.ContainsFunc(files, func(f command.File) bool { return e.Image.URL == "attachment://"+f.Name }),
		"the image is not among the files")
	b.require(e.Image.URL == "" || slices.Contains(imageTypes, path.Ext(e.Image.URL)), "an embed cannot show that type of file")
	return size
}

func (b *breaches) rows(rows []component) {
	b.count("rows", len(rows), 0, 5)
	var ids []string
	for _, row := range rows {
		b.require(row.Type == rowComponent, "a component stands outside a row")
		b.count("components in a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			b.require(c.Type == buttonComponent, "a row holds something other than buttons")
			b.count("button style", c.Style, 1, 4)
			b.text("button label", c.Label, 1, 80)
			ids = append(ids, c.CustomID)
		}
	}
	b.ids("components", ids)
}

// ids checks that a message's custom ids are distinct and of a legal length.
func (b *breaches) ids(of string, ids []string) {
	for i, id := range ids {
		b.text("id among "+of, id, 1, 100)
		b.require(!slices.Contains(ids[:i], id), "two "+of+" share an id")
	}
}

// choices checks an answer to autocomplete, and returns its values.
func (m message) choices() ([]string, error) {
	var b breaches
	b.require(m.Choices != nil, "the list of choices is missing")
	b.choices(m.Choices)
	values := make([]string, len(m.Choices))
	for i, c := range m.Choices {
		values[i] = c.Value
	}
	return values, errors.Join(b...)
}
