import huggingface_hub
import numpy as np
import pytest

from support_bot.knowledge import embeddings
from support_bot.knowledge.embeddings import WIDTH, EmbedderUnavailable, load_embedder

load_afresh = load_embedder.__wrapped__


def cut_off_the_hub(monkeypatch):
    def unreachable(*args, **kwargs):
        raise ConnectionError("no route to the hub")

    monkeypatch.setattr(huggingface_hub, "model_info", unreachable)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", unreachable)


def test_like_sentences_get_like_unit_vectors():
    rows = load_embedder().embed(["where is my parcel", "track my package", "how to bake bread"])
    assert (rows.shape, rows.dtype) == ((3, WIDTH), np.float32)
    assert np.linalg.norm(rows, axis=1) == pytest.approx(1, abs=1e-5)
    assert rows[0] @ rows[1] > rows[0] @ rows[2] + 0.3
    assert load_embedder().embed([]).shape == (0, WIDTH)


def test_once_downloaded_it_loads_without_the_hub_and_in_silence(monkeypatch, capfd):
    among_others = load_embedder().embed(["a much longer sentence beside it", "hello"])[1]
    cut_off_the_hub(monkeypatch)
    assert np.array_equal(load_afresh().embed(["hello"])[0], among_others)
    assert capfd.readouterr().out == ""


def test_a_failed_download_names_its_cause(monkeypatch, tmp_path):
    cut_off_the_hub(monkeypatch)
    monkeypatch.setattr(embeddings, "cache_folder", lambda: tmp_path)
    with pytest.raises(EmbedderUnavailable, match="no route to the hub"):
        load_afresh()
