package refuse

import (
	"bedside/bot/command"
	"bedside/store"
)

// The refusals to end a scene.
const (
	NoSceneHere command.Refusal = "No scene is open here. `/time show` lists those that are."
	SceneOver   command.Refusal = "That scene has ended already, so nothing changed."
)

// TooManyScenes refuses more scenes than a campaign holds.
func TooManyScenes() command.Refusal {
	return command.Refusef("A campaign has %d scenes at most. `/time show` lists them, each with a button to end it.", store.MaxScenes)
}
