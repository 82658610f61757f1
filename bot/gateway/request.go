package gateway

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

const managerPermissions = discordgo.PermissionManageServer | discordgo.PermissionAdministrator

func (in *interaction) request(r *rest) command.Request {
	req := command.Request{
		ID: command.Snowflake(in.ID), Server: command.Snowflake(in.Server), Channel: in.channel(), Caller: in.caller(),
		Path: in.Data.Name, Button: in.Data.Button,
	}
	if req.Button != "" {
		return req
	}
	options := in.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		req.Path, options = req.Path+" "+options[0].Name, options[0].Options
	}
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

// channel gives a thread's parent. The parent of any other channel is a category.
func (in *interaction) channel() command.Snowflake {
	switch c := in.Channel; c.Type {
	case discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread:
		return command.Snowflake(cmp.Or(c.Parent, c.ID))
	default:
		return command.Snowflake(c.ID)
	}
}

func (in *interaction) caller() command.Caller {
	caller := command.Caller{
		User:    command.Snowflake(cmp.Or(in.Member.User.ID, in.User.ID)),
		Manager: in.Member.Permissions&managerPermissions != 0,
	}
	for _, role := range in.Member.Roles {
		caller.Roles = append(caller.Roles, command.Snowflake(role))
	}
	return caller
}
