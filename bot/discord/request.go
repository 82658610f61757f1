package discord

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

func (in *interaction) request(r *rest) command.Request {
	req := command.Request{
		ID: command.Snowflake(in.ID), Server: command.Snowflake(in.Server), Caller: in.caller(),
		Invite: func() string { return inviteURL(in.Application) },
	}
	req.Channel, req.Thread = in.place()
	req.InPrivateThread = in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread
	req.Lacks = in.BotMay.missingForPosts(req.Thread != 0)
	if in.Data.CustomID != "" {
		req.Button = in.Data.CustomID
		req.Filled = in.filled()
		if m := in.Message; m != nil {
			req.Pressed = &command.Card{ID: command.Snowflake(m.ID), Private: m.private(), Buttons: buttonsIn(m.Rows)}
		}
		return req
	}
	path, options := in.command()
	req.Path = path
	req.Names = in.names()
	req.Args = make(command.Args, len(options))
	for _, o := range options {
		value := string(o.Value)
		if _, isRole := in.Data.Resolved.Roles[o.Value]; isRole && o.Type == discordgo.ApplicationCommandOptionMentionable {
			value = command.RolePrefix + value
		}
		if o.Type == discordgo.ApplicationCommandOptionAttachment {
			file := in.Data.Resolved.Attachments[o.Value]
			value = file.Name
			req.Download = func(ctx context.Context, limit int64) ([]byte, error) { return r.download(ctx, file.URL, limit) }
		}
		if o.Focused {
			req.Focus = o.Name
		}
		req.Args[o.Name] = value
	}
	return req
}

// command gives the path and the options of a command or its subcommand.
func (in *interaction) command() (path string, options []option) {
	options = in.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		return in.Data.Name + " " + options[0].Name, options[0].Options
	}
	return in.Data.Name, options
}

func (in *interaction) filled() command.Args {
	if in.Type != discordgo.InteractionModalSubmit {
		return nil
	}
	values := command.Args{}
	for _, label := range in.Data.Inputs {
		values[label.Input.ID] = label.Input.Value
		if picked := label.Input.Picked; len(picked) > 0 {
			values[label.Input.ID] = picked[0]
		}
	}
	return values
}

func (in *interaction) names() map[command.Snowflake]string {
	resolved := in.Data.Resolved
	if len(resolved.Users) == 0 {
		return nil
	}
	names := map[command.Snowflake]string{}
	for id, u := range resolved.Users {
		names[command.Snowflake(id)] = displayName(resolved.Members[id], u)
	}
	return names
}

func displayName(m member, u user) string { return cmp.Or(m.Nickname, u.GlobalName, u.Username) }

// place gives the interaction's channel and its thread, or 0. For a thread the channel is its parent. Any other channel's
// parent is a category, and is ignored.
func (in *interaction) place() (channel, thread command.Snowflake) {
	switch c := in.Channel; c.Type {
	case discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread:
		return command.Snowflake(cmp.Or(c.Parent, c.ID)), command.Snowflake(c.ID)
	default:
		return command.Snowflake(c.ID), 0
	}
}

func (in *interaction) caller() command.Caller {
	who := cmp.Or(in.Member.User, in.User)
	caller := command.Caller{
		User:    command.Snowflake(who.ID),
		Name:    displayName(in.Member, who),
		Manager: in.Member.Permissions&managerPermissions != 0,
	}
	for _, role := range in.Member.Roles {
		caller.Roles = append(caller.Roles, command.Snowflake(role))
	}
	return caller
}
