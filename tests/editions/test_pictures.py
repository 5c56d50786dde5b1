"""Pictures are shrunk into the edition, and come only from beside its file."""

import json
import shutil
import subprocess
import sys
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import ExifTags, Image

import rinkside
from rinkside import games
from rinkside.editions import pictures
from tests.editions.samples import FOLDER, PICTURES, faults, noise, read, saved, source


def stored(data):
    """What the table is sent for a crest, once a record has carried it."""
    game = rinkside.load(games.start("icebreaker", {}, read("icebreaker", pictures={"dot.png": data})).record())
    url = game.view(None).edition.to_dict()["clubs"]["montreal"]["picture"]
    return Image.open(BytesIO(b64decode(url.partition(",")[2])))


def test_a_small_png_keeps_every_pixel():
    assert stored(PICTURES["dot.png"]).tobytes() == Image.open(FOLDER / "dot.png").tobytes()


def test_a_photo_is_shrunk_and_turned_upright_and_loses_its_notes():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "private"})
    photo = stored(saved(Image.new("RGB", (2000, 1000)), "jpeg", exif=exif, comment="private"))
    assert (photo.format, photo.size) == ("JPEG", (128, 256))
    assert b"private" not in photo.fp.getvalue()


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "JPEG"), ("RGBA", "PNG")])
def test_a_busy_picture_is_made_to_fit_and_keeps_any_transparency(mode, kind):
    crest = stored(saved(noise((256, 256), mode)))
    assert (crest.format, crest.has_transparency_data) == (kind, mode == "RGBA")
    assert len(crest.fp.getvalue()) <= 48_000


@pytest.mark.parametrize(
    ("mode", "grey", "kind"), [("L", 128, "png"), ("I;16", 128 * 256, "png"), ("CMYK", (0, 0, 0, 127), "jpeg")]
)
def test_grey_stays_grey_in_any_colour_mode(mode, grey, kind):
    assert stored(saved(Image.new(mode, (8, 8), grey), kind)).getpixel((0, 0)) == (128, 128, 128)


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: b"<svg onload='alert(1)'/>", "is not a PNG or JPEG"),
        (lambda: saved(noise((8, 8)), "gif"), "is not a PNG or JPEG"),
        (lambda: saved(noise((64, 64)))[:2000], "is damaged or cut short"),
        (lambda: saved(Image.new("1", (8000, 7000))), "is over the limit of 50 megapixels"),
        (lambda: PICTURES["dot.png"] + bytes(10_000_000), "is over the limit of 10 MB"),
        (lambda: saved(noise((8, 8)), "jpeg") + b"\xff\xda" * 300, "is an unusually slow kind of JPEG"),
    ],
)
def test_a_bad_picture_is_a_fault_of_its_item(make, fault):
    (found,) = faults("duel", pictures={"dot.png": make()})
    assert found.startswith(f'item moose: picture: "dot.png" {fault}')


def test_the_pixels_of_all_the_pictures_count_together(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS_IN_ALL", 1000)
    text = source("duel", ('art = "jersey"', 'picture = "other.png"'))
    (found,) = faults("duel", text, PICTURES | {"other.png": PICTURES["dot.png"]})
    assert found.startswith("item toque: picture: the pictures are over")


def test_a_game_keeps_its_edition_when_the_files_are_gone(tmp_path):
    (tmp_path / "box/Photos").mkdir(parents=True)
    (tmp_path / "box/Photos/E\u0301lan.PNG").write_bytes(PICTURES["dot.png"])
    (tmp_path / "box/mine.toml").write_text(source("duel", ("dot.png", "photos/élan.png")), encoding="utf-8")
    record = rinkside.new("duel", edition=tmp_path / "box/mine.toml").record()
    shutil.rmtree(tmp_path / "box")
    assert rinkside.load(record).view(0).edition == read("duel")


@pytest.mark.parametrize("name", ["../private.png", "{folder}/private.png", "link.png"])
def test_a_picture_outside_the_editions_folder_is_refused(tmp_path, name):
    (tmp_path / "private.png").write_bytes(PICTURES["dot.png"])
    (tmp_path / "box").mkdir()
    (tmp_path / "box/link.png").symlink_to(tmp_path / "private.png")
    (tmp_path / "box/mine.toml").write_text(source("duel", ("dot.png", name.format(folder=tmp_path))), encoding="utf-8")
    with pytest.raises(ValueError, match="Copy it there"):
        rinkside.new("duel", edition=tmp_path / "box/mine.toml")


def test_an_upload_reads_no_file(monkeypatch):
    monkeypatch.chdir(FOLDER)
    assert faults("duel", pictures={}) == [
        'item moose: picture: no file "dot.png". Choose it together with the edition file.'
    ]


def test_an_upload_does_not_take_one_picture_for_two_of_the_same_name():
    text = source("duel", ('art = "jersey"', 'picture = "hats/dot.png"'))
    assert "another folder has the same name" in faults("duel", text)[0]


def data_url(kind, data):
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


@pytest.mark.parametrize(
    ("picture", "fault"),
    [
        ("dot.png", "in a data URL"),
        ("https://example.com/dot.png", "in a data URL"),
        (data_url("svg+xml", b"<svg/>"), "in a data URL"),
        (data_url("png", b"<svg/>"), "is not a PNG or JPEG"),
        (data_url("png", saved(Image.new("1", (721, 1)))), "over 720 pixels"),
    ],
)
def test_a_records_picture_is_a_small_png_or_jpeg_inside_it(monkeypatch, picture, fault):
    monkeypatch.chdir(FOLDER)
    record = json.loads((FOLDER / "duel.json").read_bytes())
    record["edition"]["items"]["moose"]["picture"] = picture
    with pytest.raises(ValueError, match=f"item moose: picture: .*{fault}"):
        rinkside.load(json.dumps(record))


def test_a_game_without_pictures_does_not_load_pillow():
    script = "import sys, rinkside; rinkside.load(rinkside.new('duel').record()); print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
